// Refusals about names, chat and events.
import { plural, t } from "@lingui/macro";
import type { Wordings } from "./values";

export const OF_CLUB: Wordings = {
  "no-players-here": () => t`there are no named players here`,
  "no-such-player": () => t`there is no such player`,
  "no-such-player/name": ({ name }) => t`nobody here is called "${name}"`,
  "player-deleted": () => t`that player has been deleted`,
  "player-deleted/opponent": () => t`your opponent has left this server`,
  "unknown-key": () => t`that key is no player's: it may have been replaced, or the player deleted`,
  "name-taken": ({ name }) => t`the name "${name}" is taken`,
  "name-reserved": ({ name }) =>
    t`the name "${name}" means something else in a game's record: choose another`,
  "too-many-players": ({ most }) =>
    t`this server has its limit of ${most} players; you can play with no name`,
  "text-empty": ({ what }) =>
    what === "a message" ? t`a message cannot be empty` : t`a name cannot be empty`,
  "text-too-long": ({ what, most }) =>
    what === "a message"
      ? t`a message has at most ${most} characters`
      : t`a name has at most ${most} characters`,
  "export-too-large": ({ megabytes }) =>
    t`those games come to more than ${megabytes} MB: ask for fewer`,
  stopped: () => t`the export was stopped`,

  "no-chat": () => t`only a game between two devices has a chat`,
  "no-such-message": () => t`there is no such message`,
  "chat-full": ({ most }) => t`a player can send at most ${most} messages in a game`,
  "chat-too-fast": ({ most, period, seconds }) =>
    t`that is ${most} messages in ${period} s: try again in ${seconds} s`,

  "no-such-event": () => t`there is no such event`,
  "too-many-events": ({ most }) => t`this server has its limit of ${most} events`,
  "event-over": () => t`the event is over`,
  "unknown-token/organiser": () => t`that is not the organiser's link`,
  "not-the-organiser": () => t`only the organiser may do that`,
  "no-such-entrant": () => t`there is no such entrant`,
  "not-your-name": () => t`only that player can change their own name`,
  "already-entered": ({ name }) => t`"${name}" has already entered`,
  "already-entered/typed": ({ name }) =>
    t`"${name}" has already entered, as a name that the organiser typed`,
  "entries-closed": () => t`the last round has begun`,
  "event-full": ({ most }) => t`this event has room for at most ${most} entrants`,
  "event-full/entries": ({ most }) => t`this event has had its limit of ${most} entries`,
  "too-few-entrants": () => t`a round needs at least two entrants`,
  "no-such-round": () => t`that round has not been paired`,
  "no-such-board": ({ round, board }) => t`round ${round} has no board ${board}`,
  "wrong-round": ({ round }) => t`the next round is ${round}`,
  "wrong-round/not-latest": () => t`only the latest round can be taken back`,
  "round-begun": ({ board, round }) => t`play has begun on board ${board} of round ${round}`,
  "round-begun/result": ({ board, round }) =>
    t`board ${board} of round ${round} already has a result`,
  "results-awaited": () => t`a rated game of the last round is still being played out`,
  "results-awaited/round": ({ round, awaited }) =>
    plural(awaited, {
      one: `round ${round} still needs # result`,
      other: `round ${round} still needs # results`,
    }),
  "no-pairing-left": ({ round }) =>
    t`no legal pairing is left for round ${round}: someone would meet an opponent again or get a second bye. Pair it by hand, add entrants, or finish the event`,
  "bad-pairing": () => t`those pairings cannot be used`,
  "bad-pairing/no-games": () => t`a round needs at least one game`,
  "bad-pairing/twice": ({ board }) => t`a player on board ${board} is paired twice`,
  "entrant-withdrawn": ({ board }) => t`a player on board ${board} has withdrawn`,
  "repeated-pairing": ({ board, round }) =>
    t`two players would meet again, as on board ${board} of round ${round}`,
  "bye-has-no-result": ({ board, round }) =>
    t`board ${board} of round ${round} is a bye, which has no result to enter`,
  "cannot-clear-result": () => t`that result can be corrected, but no longer cleared`,
  "cannot-clear-result/played-here": () => t`a game that is played here cannot lose its result`,
};
