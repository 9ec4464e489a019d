export * from "./board.js";
export * from "./cards.js";
export * from "./perform.js";
export * from "./words.js";
