// Saying why the page cannot start. boot.ts uses it too, so it keeps to what old browsers have.

/** The first reason that is given stands. */
export function failToStart(reason: string): void {
  if (failedToStart()) return;
  document.documentElement.setAttribute("data-refused", "");
  const line = document.createElement("p");
  line.className = "refusal";
  line.setAttribute("role", "alert");
  line.textContent = reason;
  const show = (): unknown => document.body.appendChild(line);
  if (document.body) show();
  else document.addEventListener("DOMContentLoaded", show);
}

export function failedToStart(): boolean {
  return document.documentElement.hasAttribute("data-refused");
}
