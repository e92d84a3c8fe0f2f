// Why the page cannot start.

export const startUp = {
  cannotLoad:
    "A part of Boardwalk could not be loaded. Check the connection, then reload the page.",
  tooOld: `This browser is too old for Boardwalk. It needs at least Safari ${FLOOR.safari}, Chrome or Edge ${FLOOR.chrome}, or Firefox ${FLOOR.firefox}.`,
};
