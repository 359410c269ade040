// What is wrong with a FEN or a PGN file, and what was mended in reading one.
import { plural, t } from "@lingui/macro";
import { endingText } from "../endings";
import type { Wordings } from "./values";

export const OF_RECORDS: Wordings = {
  "bad-fen": () => t`that is not a valid FEN`,
  "bad-fen/too-few-fields": ({ text, given }) =>
    t`a FEN needs at least 4 fields, and "${text}" has ${given}`,
  "bad-fen/extra-field": ({ text }) => t`"${text}" is more than this variant has`,
  "bad-fen/ranks": ({ needed, given }) => t`this variant's board has ${needed} ranks, not ${given}`,
  "bad-fen/piece-letter": ({ rank, text }) =>
    t`FEN rank ${rank}: "${text}" holds a letter that is no piece`,
  "bad-fen/rank-length": ({ rank, text, given, needed }) =>
    plural(given, {
      one: `FEN rank ${rank}: "${text}" has # square, not ${needed}`,
      other: `FEN rank ${rank}: "${text}" has # squares, not ${needed}`,
    }),
  "bad-fen/kings": ({ side, given }) => t`${side} needs one king, and has ${given}`,
  "bad-fen/too-many-pieces": ({ side, most }) => t`${side} has more than ${most} pieces`,
  "bad-fen/pawn-rank": ({ square }) => t`the pawn on ${square} is on a first or last rank`,
  "bad-fen/bishop": ({ square }) => t`there is a bishop on ${square}, and this variant has none`,
  "bad-fen/turn": ({ text }) => t`the side to move is w or b, not "${text}"`,
  "bad-fen/in-check": ({ checked, turn }) => t`${checked} is in check, but it is ${turn}'s move`,
  "bad-fen/no-castling": () => t`this variant has no castling`,
  "bad-fen/castling-letters": ({ text }) =>
    t`castling rights are - or letters of KQkq, not "${text}"`,
  "bad-fen/castling-pieces": ({ side, king, rook }) =>
    t`${side} cannot castle without a king on ${king} and a rook on ${rook}`,
  "bad-fen/castling-dropped": () =>
    t`castling rights that the FEN's pieces cannot have were dropped`,
  "bad-fen/no-en-passant": () => t`this variant has no en passant`,
  "bad-fen/en-passant-square": ({ text }) => t`"${text}" is not an en passant square`,
  "bad-fen/en-passant-pawn": ({ side, square }) =>
    t`${side} has no pawn that can just have passed ${square}`,
  "bad-fen/count": ({ text, most }) => t`"${text}" is not a count from 0 to ${most}`,
  "bad-fen/status-count": ({ pieces, needed, text, given }) =>
    t`${pieces} pieces need ${needed} status letters, and "${text}" has ${given}`,
  "bad-fen/status-letter": ({ square }) => t`the letter for ${square} must be one of M U m u ?`,
  "bad-fen/king-status": ({ square, letter }) => t`the king on ${square} must be M, not ${letter}`,
  "bad-fen/not-a-facing": ({ text }) => t`"${text}" is not a facing such as b1=ne`,
  "bad-fen/empty-square": ({ square }) => t`there is no piece on ${square}`,
  "bad-fen/pawn-facing": ({ square }) => t`the pawn on ${square} cannot have a facing`,
  "bad-fen/rook-facing": ({ square }) => t`the rook on ${square} cannot face a diagonal`,
  "bad-fen/listed-twice": ({ square }) => t`${square} is listed twice`,
  "bad-fen/turns": ({ most, text }) =>
    t`turns in a row are two counts from 0 to ${most}, such as 2,0, not "${text}"`,
  "bad-square": ({ square }) => t`there is no free square ${square} for a piece`,
  "unknown-variant": ({ text }) => t`unknown variant "${text}"`,
  "unknown-viewer": ({ text }) =>
    t`unknown viewer "${text}": choose white, black, spectator or referee`,

  "not-pgn": () => t`this is not PGN: it has neither tags nor moves`,
  "not-pgn/empty": () => t`that holds no games`,
  "compressed-file": () => t`the file is compressed: unpack it first`,
  "unknown-encoding": ({ encoding }) =>
    t`unknown encoding "${encoding}": give a name such as utf-8 or windows-1251`,
  "wrong-encoding": ({ encoding }) =>
    t`the text is not in ${encoding}, so the rest is not read: name its encoding`,
  "not-utf8": ({ text }) => t`"${text}" is not UTF-8`,
  "not-utf8/windows-1252": () =>
    t`the file is not UTF-8, so it was read as Windows-1252: if names look wrong, give its encoding`,
  "bad-pgn": () => t`that is not valid PGN`,
  "bad-pgn/open-comment": () => t`a comment is not closed`,
  "bad-pgn/open-variation": () => t`a variation is not closed`,
  "bad-pgn/early-variation": () => t`a variation comes before any move`,
  "bad-pgn/stray-bracket": () => t`this ) closes no variation`,
  "bad-tag": ({ text }) => t`"${text}" cannot be the name of a tag`,
  "bad-tag/malformed": ({ text, most }) =>
    t`"${text}" is not a tag such as [White "Name"], on one line of at most ${most} bytes`,
  "bad-tag/twice": ({ tag }) => t`the tag ${tag} is given twice`,
  "bad-result": ({ text }) => t`"${text}" is not a result`,
  "bad-result/tag-differs": ({ text, lastWord, result }) =>
    t`the Result tag is "${text}", but the moves end in ${lastWord}: ${result} was kept`,
  "bad-result/board-differs": ({ text, result, endedBy }) => {
    const ending = endingText({ result, reason: endedBy });
    return t`the result is given as ${text}, but the board says ${result} (${ending}), which was kept`;
  },
  "no-draws/in-record": ({ title }) => t`the result is a draw, but ${title} has no draws`,
  "too-many-tags": ({ most }) => t`the game has more than ${most} tags`,
  "too-many-games": ({ most }) => t`the file has more than ${most} games: split it`,
  "nested-too-deeply/variations": ({ most }) => t`variations are nested more than ${most} deep`,
  "game-too-long": () => t`it has too many moves for the analysis board`,
  "game-too-long/bytes": ({ megabytes }) => t`the game is longer than ${megabytes} MB`,
  "game-too-long/plies": ({ most }) => t`the game has more than ${most} plies`,
  "game-too-long/review": ({ most }) =>
    t`a game of more than ${most} plies is for the command toothless review`,
};
