// Why a game cannot be made, joined or played on.
import { t } from "@lingui/macro";
import { endingText } from "../endings";
import type { Wordings } from "./values";

export const OF_GAMES: Wordings = {
  "start-is-over": ({ result, endedBy }) => {
    const ending = endingText({ result, reason: endedBy });
    return t`that position is already over: ${ending}`;
  },
  "secret-in-start": () =>
    t`a starting FEN may not hold the secret statuses m and u: reveal them, or write ? for the players to choose`,
  "no-facings": ({ title }) => t`${title} has no facings to shuffle`,
  "bad-clock": () => t`that clock is not allowed for this game`,
  "conflicting-terms": () => t`those choices do not go together`,
  "cannot-be-rated": () => t`only a game between two players can be rated`,
  "cannot-be-rated/clock": () => t`a rated game needs a clock`,
  "cannot-be-rated/start": ({ remark }) =>
    remark
      ? t`a rated game starts from the usual position, with Black's facings mirroring White's`
      : t`a rated game starts from the usual position`,
  "cannot-be-rated/over-the-board": () => t`only games that are played here can be rated`,
  "own-challenge": () => t`you cannot challenge yourself`,
  "name-needed": () => t`that needs a name: choose one first`,

  "no-such-game": () => t`there is no such game`,
  "no-such-ply": () => t`the game has no such position`,
  "no-seat": () => t`that player has no seat in this game`,
  "token-needed": () => t`only a player may do that`,
  "unknown-token": () => t`this browser holds no seat in this game`,
  "not-your-challenge": () => t`this challenge is for another player`,
  "challenge-closed": () => t`the challenge is no longer open`,
  "wrong-invitation": () => t`that is not this game's invitation`,
  "link-used": () => t`that link has been used or replaced`,
  "seat-taken": () => t`that seat belongs to another player`,
  "seat-taken/both": () => t`both seats are already taken`,
  "other-seat": () => t`you have the other seat in this game`,
  "other-seat/yourself": () => t`you cannot play against yourself`,
  "other-seat/link": ({ seat, held }) =>
    t`that link moves ${seat}'s seat, and you already play ${held} here. Open it on another device or browser`,

  "awaiting-opponent": () => t`the game has not begun: it is waiting for an opponent`,
  "awaiting-marks": () => t`the game has not begun: both sides must mark first`,
  "nothing-to-mark": () => t`you have nothing to mark`,
  "nothing-to-mark/final": () => t`your marking is already made, and is final`,
  "not-your-turn": ({ turn }) => t`it is ${turn}'s move`,
  "wrong-ply": () => t`the game has moved on`,
  "not-being-played": () => t`the game is not being played`,
  "game-over": () => t`the game is over`,
  "game-not-over": () => t`the game is not over`,
  "no-draws": ({ title }) => t`${title} has no draws`,
  "too-soon-to-draw": () => t`a draw cannot be agreed until both sides have moved`,
  "offer-declined": () => t`that was declined: you can ask again once both sides have moved`,
  "offer-declined/rematch": () =>
    t`your rematch was declined, so only your opponent can offer one now`,
  "rematch-begun": () => t`the rematch has already begun`,
  "nobody-joined": () => t`nobody joined this game`,
  "nothing-to-take-back": () => t`you have made no move to take back`,
  "marks-revealed": () => t`marks have been revealed since, and that cannot be taken back`,
  "not-when-rated": () => t`rated games have no takebacks`,
  "not-in-an-event": ({ offer }) =>
    offer === "rematch"
      ? t`an event's games have no rematch`
      : t`an event's games have no takeback`,
  "not-in-an-event/abort": () => t`an event's game cannot be aborted`,
  "too-late-to-abort": () => t`both sides have moved, so it is too late to abort`,
  "cannot-claim": () =>
    t`you can claim only a live game whose other player has left and is to move`,
  "too-soon-to-claim": ({ seconds }) => t`your opponent has ${seconds} s to come back`,
};
