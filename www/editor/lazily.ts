// The editor is a third of the page's script, so it is fetched only where there is a program.

import { lazy } from "../ui/overlays";
import type { EditorProps } from "./Editor";

export const Editor = lazy<EditorProps>(() => import("./Editor").then((module) => module.Editor));
