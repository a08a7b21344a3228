export const ROUND_LENGTH = 10;
export const GAME_PATH = "/real-or-satire";

/** Each button, and the letter that it adds to the address. */
export const GUESSES = { Real: "r", Satire: "s" } as const;

type Marked = readonly { isRight: boolean }[];

export function scoreOf(answers: Marked): number {
  return answers.filter(({ isRight }) => isRight).length;
}

/** Shows which guesses were right and not what they were, so it spoils nothing. */
export function shareText(answers: Marked, day: string, paper: { name: string; origin: string }): string {
  const squares = answers.map(({ isRight }) => (isRight ? "🟩" : "⬛"));
  return [
    `${paper.name}: Real or Satire?`,
    `${day} ${scoreOf(answers)}/${ROUND_LENGTH}`,
    squares.slice(0, ROUND_LENGTH / 2).join(""),
    squares.slice(ROUND_LENGTH / 2).join(""),
    paper.origin + GAME_PATH,
  ].join("\n");
}

export function verdictOn(score: number): string {
  if (score === ROUND_LENGTH) return "Flawless. We have referred you to the insider-threat team.";
  if (score >= 8) return "You can tell this industry from a joke, which will hold back your career.";
  if (score >= 6) return "Better than a coin, and cheaper than most detection products.";
  if (score === 5) return "You have matched the coin. The coin has been offered your job.";
  if (score >= 2) return "You have been enrolled in mandatory training. It will not help.";
  return "Reliably wrong. Inverted, you are a market-leading product.";
}
