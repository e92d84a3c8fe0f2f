// Fails on a message that is missing, unused, defined twice or given the wrong arguments.

import { fail } from "./lib/shell.js";
import { checkWording } from "./wording/check.js";

const { messages, mistakes } = checkWording();
if (mistakes.length > 0) fail(`${mistakes.join("\n")}\n\nSee "Wording" in docs/development.md.`);
console.log(`All ${messages} messages are used, with the right arguments.`);
