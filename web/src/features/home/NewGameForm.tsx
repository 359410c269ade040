import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { OwnRelays, WHAT_A_RELAY_SEES } from "../../common/links/RelayFields";
import { startLinkGame } from "../../common/links/store";
import { ClockChoice, CustomClock, liveClock, objectionTo } from "../../common/terms/clocks";
import { startOf, type FacingChoice, type Start } from "../../common/terms/start";
import { FacingFields, FenField } from "../../common/terms/StartFields";
import { backend } from "../../platform/api/backend";
import { ask, isTransient } from "../../platform/api/client";
import { keepTrying } from "../../platform/api/retry";
import { isVariant, levelDescriptions, variantIds } from "../../platform/api/traits";
import type { CreatedGame, NewGame, Opponent, Variant } from "../../platform/api/types";
import { HAS_SERVER } from "../../platform/edition";
import { colorName } from "../../platform/names";
import { fragment, navigate } from "../../platform/router";
import { BY_KEY, useAccount } from "../../platform/storage/account";
import { keys } from "../../platform/storage/keys";
import { hold, newToken } from "../../platform/storage/seats";
import { useStored } from "../../platform/storage/storage";
import { problemText } from "../../platform/useRequest";
import { other } from "../../platform/words";
import { Diagram } from "../../ui/board/Diagram";
import { Choice } from "../../ui/Choice";
import { HOME_DIAGRAMS } from "../../variants/presentation";
import { DEFAULT_VARIANTS, variantTitle, wordingOf } from "../../variants/wording";
import { StakesFields } from "./StakesFields";

/** A game by link is the browser's own, and no request makes it. */
type Rival = Opponent | "link";
type Choices = Required<Omit<NewGame, keyof Start | "token" | "opponent" | "challenge">> & {
  opponent: Rival;
};

interface Request {
  choices: Choices & Pick<NewGame, "challenge" | "token">;
  fen: string;
  facings: FacingChoice;
}

/** Gives the game's page. */
async function makeGame({ choices, fen, facings }: Request): Promise<string> {
  const terms = { ...choices, ...(await startOf(choices.variant, fen, facings)) };
  if (terms.opponent === "link") return startLinkGame(terms);
  if (isRelayed(terms.opponent))
    return (await import("../../common/links/live/home")).startLiveGame(terms);
  // A game at one device has two players, and stays on that device.
  const proof = terms.opponent === "local" ? undefined : BY_KEY;
  const { id, color, token, otherToken, invite } = await ask<CreatedGame>("/games", proof, terms);
  hold(id, { [color]: token, [other(color)]: otherToken, invite: invite ?? undefined });
  return `/game/${id}`;
}

const USUAL: Choices = {
  variant: DEFAULT_VARIANTS.toPlay,
  opponent: "computer",
  color: "white",
  level: 2,
  clock: null,
  rated: false,
  unlisted: false,
};

const OPPONENTS: Record<Rival, { label: string; action: string }> = {
  computer: { label: t`Computer`, action: t`Play the computer` },
  friend: { label: t`A friend`, action: t`Get an invitation link` },
  link: { label: t`By link`, action: t`Start a game by link` },
  anyone: { label: t`Anyone`, action: t`Post a challenge` },
  local: { label: t`One device`, action: t`Start the game` },
};

function isRemote(opponent: Rival): opponent is "friend" | "anyone" {
  return opponent === "friend" || opponent === "anyone";
}

/** With no server, a friend is reached through relays. */
function isRelayed(opponent: Rival): boolean {
  return opponent === "friend" && !backend().offers.otherDevices;
}

function offeredOpponents(): Rival[] {
  return backend().offers.otherDevices
    ? ["computer", "friend", "link", "anyone", "local"]
    : ["computer", "friend", "link", "local"];
}

function gameLabel(variant: Variant): JSX.Element {
  const { pitch } = wordingOf(variant);
  const diagram = HOME_DIAGRAMS[variant];
  return (
    <>
      {diagram && <Diagram variant={variant} {...diagram} />}
      <span>
        <strong>{variantTitle(variant)}</strong> <small>{pitch}</small>
      </span>
    </>
  );
}

/** What was last chosen, without what does not suit the opponent. */
function fitting(stored: Choices, hasName: boolean): Choices {
  const opponent = offeredOpponents().includes(stored.opponent) ? stored.opponent : USUAL.opponent;
  return {
    ...stored,
    opponent,
    variant: isVariant(stored.variant) ? stored.variant : USUAL.variant,
    clock: isRemote(opponent) ? stored.clock : liveClock(stored.clock),
    rated: isRemote(opponent) && hasName && stored.rated,
    unlisted: opponent === "friend" && stored.unlisted,
  };
}

export function NewGameForm(): JSX.Element {
  const opponents = offeredOpponents();
  const [chosen, setChoices] = useStored(keys.newGame);
  const stored: Choices = { ...USUAL, ...chosen };
  const account = useAccount();
  const choices = fitting(stored, account !== null);
  const { opponent } = choices;
  const [typedName, setTypedName] = useState(() => fragment().get("challenge") ?? "");
  const challenge = (opponent === "friend" && typedName.trim()) || undefined;
  const [fromEditor] = useState(() => fragment().get("fen") ?? "");
  const [fen, setFen] = useState(fromEditor);
  const [problem, setProblem] = useState("");
  const [request, setRequest] = useState<Request>();
  const details = useRef<HTMLDetailsElement>(null);
  const alert = useRef<HTMLParagraphElement>(null);
  const choose =
    <Key extends keyof Choices>(key: Key) =>
    (value: Choices[Key]) =>
      setChoices({ ...stored, [key]: value });

  function start(event: Event): void {
    event.preventDefault();
    // A slip in the player's own relays must not send the game through others.
    const faulty = details.current?.querySelector<HTMLTextAreaElement>("textarea:invalid");
    const objection =
      faulty?.validationMessage ?? (opponent !== "link" && objectionTo(choices.clock));
    const asked = {
      choices: { ...choices, challenge, token: newToken() },
      fen,
      facings: keys.facings.get(),
    };
    if (objection) refuse(objection);
    else if (challenge && !account) setProblem(t`Take a name below to challenge by name.`);
    else setRequest((sent) => sent ?? asked);
  }

  /** A changed form is no longer what was asked for. */
  function callOff(): void {
    setRequest(undefined);
    setProblem("");
  }

  const refuse = useCallback((objection: string) => {
    setRequest(undefined);
    setProblem(objection);
    if (details.current) details.current.open = true;
  }, []);

  useEffect(() => {
    if (!request) return;
    return keepTrying(
      () => makeGame(request),
      navigate,
      (error) => (isTransient(error) ? setProblem : refuse)(problemText(error)),
    );
  }, [request, refuse]);

  useEffect(() => {
    if (problem) alert.current?.scrollIntoView({ block: "nearest" });
  }, [problem]);

  return (
    <form class="new-game" noValidate onSubmit={start} onInput={callOff}>
      <Choice
        legend={t({ message: "Game", context: "variant" })}
        class="games"
        values={variantIds()}
        chosen={choices.variant}
        label={gameLabel}
        onChoose={choose("variant")}
      />
      <div class="card stack">
        <Choice
          legend={t`Opponent`}
          values={opponents}
          chosen={choices.opponent}
          label={(value) => OPPONENTS[value].label}
          note={isRelayed(opponent) ? WHAT_A_RELAY_SEES : undefined}
          onChoose={choose("opponent")}
        />
        {choices.opponent === "computer" && (
          <Choice
            legend={t`Level`}
            values={levelDescriptions().map((_, index) => index + 1)}
            chosen={choices.level}
            label={String}
            note={levelDescriptions()[choices.level - 1]}
            onChoose={choose("level")}
          />
        )}
        {choices.opponent !== "local" && (
          <Choice<Choices["color"]>
            legend={t`Your side`}
            values={["white", "random", "black"]}
            chosen={choices.color}
            label={(side) => (side === "random" ? t`Random` : colorName(side))}
            onChoose={choose("color")}
          />
        )}
        {opponent === "link" ? (
          <p class="quiet">
            <Trans>
              You send each other a link after every move, through any messenger. There is no clock.
            </Trans>
          </p>
        ) : (
          <>
            <ClockChoice
              clock={choices.clock}
              offersDays={isRemote(opponent)}
              onChange={choose("clock")}
            />
            {HAS_SERVER && isRemote(opponent) && (
              <StakesFields
                opponent={opponent}
                stakes={choices}
                onStakes={({ rated, unlisted }) => setChoices({ ...stored, rated, unlisted })}
                challenge={typedName}
                onChallenge={setTypedName}
              />
            )}
          </>
        )}
        {!fen.trim() && <FacingFields variant={choices.variant} />}
        <details ref={details} open={fromEditor !== ""}>
          <summary>
            {opponent === "link"
              ? t`Another starting position`
              : isRelayed(opponent)
                ? t`Another clock, starting position or relay`
                : t`Another clock or starting position`}
          </summary>
          <div class="stack">
            {opponent !== "link" && (
              <CustomClock clock={choices.clock} onChange={choose("clock")} />
            )}
            <FenField fen={fen} onInput={setFen} />
            {isRelayed(opponent) && <OwnRelays />}
          </div>
        </details>
        <p ref={alert} role="alert" class="problem">
          {problem}
        </p>
        <button class="primary big start" aria-busy={request !== undefined}>
          {challenge ? t`Send the challenge` : OPPONENTS[opponent].action}
        </button>
      </div>
    </form>
  );
}
