import { isReading, squaredError, type Answer } from "../../common/progress/answers";

const START = 1200;
const START_DEVIATION = 350;
/** Rating points for each unit of log-odds, as in Elo's system. */
const SCALE = 400 / Math.LN10;
const POINTS_A_GRADE = 250;

export interface Try {
  /** From 0 to 1. */
  score: number;
  /** The log-odds of the score that the starting rating would expect. */
  ease: number;
}

export interface Rating {
  rating: number;
  deviation: number;
}

const logOdds = (chance: number): number => Math.log(chance / (1 - chance));

/** Difficulty 2 is an even match for the starting rating. */
export function puzzleTry(difficulty: number, wasSolved: boolean): Try {
  return { score: Number(wasSolved), ease: ((2 - difficulty) * POINTS_A_GRADE) / SCALE };
}

/** Guessing a move, or always saying 50%, keeps the starting rating. */
export function drillTry(answer: Answer): Try {
  return isReading(answer)
    ? { score: 1 - squaredError(answer), ease: logOdds(0.75) }
    : { score: Number(answer.isRight), ease: logOdds(1 / answer.among) };
}

/**
 * The likeliest rating, given the tries. Their order does not matter, so two browsers that have
 * swapped backups agree.
 */
export function ratingOf(tries: Try[]): Rating {
  const prior = (SCALE / START_DEVIATION) ** 2;
  const sumAt = (skill: number, term: (expected: number, score: number) => number): number =>
    tries.reduce((sum, { score, ease }) => sum + term(1 / (1 + Math.exp(-skill - ease)), score), 0);
  let [low, high] = [-20, 20];
  while (high - low > 1e-6) {
    const skill = (low + high) / 2;
    if (sumAt(skill, (expected, score) => score - expected) > prior * skill) low = skill;
    else high = skill;
  }
  const information = prior + sumAt(low, (expected) => expected * (1 - expected));
  return {
    rating: Math.round(START + SCALE * low),
    deviation: Math.round(SCALE / Math.sqrt(information)),
  };
}
