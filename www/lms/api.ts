// The interface through which a school's system, such as Moodle, talks to a SCORM 1.2 package.

export interface Lms {
  LMSInitialize(nothing: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(nothing: ""): string;
  LMSFinish(nothing: ""): string;
}

/** The `<meta>` in which a package's page holds its assignment. */
export const PACKAGED = "boardwalk-assignment";

const MOST_PARENTS = 7;

function lmsIn(frame: Window): Lms | undefined {
  try {
    return (frame as { API?: Lms }).API;
  } catch {
    // It is from another origin, but one further up may not be.
    return undefined;
  }
}

function above(first: Window | null): Lms | undefined {
  let frame = first;
  for (let level = 0; frame && level <= MOST_PARENTS; level += 1) {
    const lms = lmsIn(frame);
    if (lms) return lms;
    frame = frame.parent === frame ? null : frame.parent;
  }
  return undefined;
}

export function findLms(): Lms | undefined {
  return above(window) ?? above(window.top?.opener ?? null);
}
