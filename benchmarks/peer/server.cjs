// boardgame.io as it comes, with a stand-in game: a view of 7 KB, a secret hand, and no rules.

const { Server } = require("boardgame.io/server");

const MOVES = 200;

const piece = (number) => ({
  name: `Piece ${number}`,
  text: "When this is played, something happens to another piece on the table.",
  row: number % 6,
  col: number % 7,
  owner: number % 4,
  tokens: { red: 0, blue: 1 },
});

const game = {
  name: "stand-in",
  setup: () => ({
    made: 0,
    pieces: Array.from({ length: 42 }, (_, number) => piece(number)),
    hands: [0, 1, 2, 3].map((seat) => [piece(seat), piece(seat + 4)]),
  }),
  moves: {
    touch({ G }, number) {
      G.made += 1;
      G.pieces[number].tokens.red += 1;
    },
  },
  turn: { maxMoves: 4 },
  endIf: ({ G }) => G.made >= MOVES,
  playerView: ({ G, playerID }) => ({ ...G, hands: G.hands[playerID] }),
};

Server({ games: [game], origins: [] })
  .run({ port: { port: 0, host: "127.0.0.1" } })
  .then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}/`));
