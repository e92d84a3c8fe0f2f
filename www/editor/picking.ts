// A square that is pressed on the board, on its way into a program.

interface Taker {
  /** Whether its REACH button has just been pressed. */
  isWaiting: boolean;
  take(name: string): void;
}

let taker: Taker | undefined;

/** Until the function that this returns is called, pressed squares can go to `next`. */
export function takeSquares(next: Taker): () => void {
  taker = next;
  return () => {
    if (taker === next) taker = undefined;
  };
}

/** Gives a square to the program. Unless the board has no other use for it, only if it is waited for. */
export function giveSquare(name: string, hasNoOtherUse: boolean): boolean {
  const isTaken = !!taker && (taker.isWaiting || hasNoOtherUse);
  if (isTaken) taker?.take(name);
  return isTaken;
}
