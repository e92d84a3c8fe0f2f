// How large a canvas may be. On iOS one with too many pixels stays blank.

const MOST_PIXELS_ON_IOS = 4096 * 4096;

let capped: boolean | undefined;

function isCapped(): boolean {
  const canvas = Object.assign(document.createElement("canvas"), { width: 4097, height: 4096 });
  const context = canvas.getContext("2d");
  context?.fillRect(0, 0, 1, 1);
  const drawn = context?.getImageData(0, 0, 1, 1).data[3];
  canvas.width = 0;
  return !drawn;
}

/** Pixels for each unit of length: as many as are `wanted`, or as the browser allows. */
export function density(
  { width, height }: { width: number; height: number },
  wanted: number,
): number {
  // Each side is rounded to whole pixels, which can add half of one.
  const most = Math.sqrt(MOST_PIXELS_ON_IOS / (width * height)) - 1 / Math.min(width, height);
  if (wanted <= most) return wanted;
  capped ??= isCapped();
  return capped ? most : wanted;
}
