// The messages that no first screen needs. scripts/lib/loading.js says which, and who waits for them.

import rest from "boardwalk-locale/en/rest";
import { catalogue } from ".";

catalogue.add(rest);
