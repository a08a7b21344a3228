import fc from "fast-check";
import { expect, it } from "vitest";
import { seededRandom } from "~/platform/random";
import { drawRound } from "./draw-round";
import { inHouseStyle, isPlayable } from "./house-style";
import { namesSomebody } from "./names-somebody";
import { shareText } from "./score";

it.each([
  ["CISO Calls Breach ‘Character Building’", 'CISO calls breach "character building".'],
  ["U.S. Agency Won’t Patch—Again", "US agency won't patch - again!"],
  ["Vendor Ships Widget And Regrets It", "Exclusive: \u200bVendor ships\u00a0Widget™ & regrets it"],
])("sets %s and its rival's version alike", (ours, theirs) => {
  expect(inHouseStyle(theirs)).toBe(inHouseStyle(ours));
});

it("leaves no trace of how a headline was capitalised", () => {
  fc.assert(
    fc.property(
      fc.string(),
      (title) => inHouseStyle(title.toLowerCase()) === inHouseStyle(title.toUpperCase()),
    ),
    { seed: 7 },
  );
});

it.each([
  "Notes on CVE-2023-6246 and its fix",
  "Should we trust our own firewall?",
  "Agency issues new guidance | Example Wire",
  "[Webinar] Securing your cloud in five steps",
  "Vendor named a Leader in endpoint protection",
  "Patch Tuesday",
  "Хакеры взломали крупную сеть ресторанов",
])("does not ask about %s, whose form answers the question", (title) => {
  expect(isPlayable(inHouseStyle(title))).toBe(false);
});

const ours = (headline: string, articleId: number) => ({ headline, articleId, hasName: false, plays: 0 });
const real = (headline: string, plays = 0) => ({
  headline,
  hasName: false,
  plays,
  real: { title: headline, outlet: "Wire", url: "https://wire.example/" },
});
const five = (pattern: string) => [..."ABCDE"].map((letter) => pattern.replace("_", letter));
const drawn = (pools: Parameters<typeof drawRound>[0], seed = 1) =>
  drawRound(pools, seededRandom(seed)) ?? [];

it("pairs ours with real headlines of the same length and punctuation", () => {
  const alike = five("BANK _ LOSES KEYS, SAYS SORRY");
  const unlike = [
    ...five("BANK _: 400 KEYS GO ASTRAY NOW"),
    ...five("BANK _ SAYS, AT VERY GREAT LENGTH, THAT ALL IS WELL"),
  ];
  const round = drawn({
    ours: five("MAN _ FINDS KEYS, SAYS LITTLE").map(ours),
    real: [...unlike, ...alike].map((each) => real(each)),
  });
  expect(round.flatMap((each) => ("real" in each ? each.headline : [])).sort()).toEqual(alike);
});

it.each([
  ["Microsoft Patches Flaw", "A fix is out.", true],
  ["PlinthWare Raises Money", "The round closed today.", true],
  ["Plinthware Raises Money", "", true],
  ["Plinthware Blames Contractor", "Plinthware is going to court.", true],
  ["Hackers breach Plinthware help desk", "", true],
  ["Plinthware Sues Its Help Desk", "A suit filed by Plinthware blames a reset.", true],
  ["Plinthware warns of gateway flaw", "Plinthware Networks has released a fix.", true],
  ["Poisoned packages found in a public registry", "Poisoned code was found.", false],
  [
    "Crackdown Disrupts VPN Sellers",
    "Raids closed shops. The post Crackdown Disrupts VPN Sellers appeared first.",
    false,
  ],
])("tells whether %s names somebody", (title, summary, expected) => {
  expect(namesSomebody(title, summary)).toBe(expected);
});

it.each([true, false])(
  "draws only headlines whose naming of somebody is %s, if the other side's all are",
  (hasName) => {
    const marked = <Item>(items: Item[], mark: boolean) => items.map((item) => ({ ...item, hasName: mark }));
    const [ourShort, ourLong] = ["MAN _ FINDS KEYS", "MAN _ FINDS KEYS AFTER A LONG SEARCH"].map((each) =>
      five(each).map(ours),
    );
    const [short, long] = ["BANK _ LOSES KEYS", "BANK _ LOSES KEYS AFTER A LONG LUNCH"].map((each) =>
      five(each).map((title) => real(title)),
    );
    for (const pools of [
      { ours: marked(ourShort, hasName), real: [...marked(short, !hasName), ...marked(long, hasName)] },
      { ours: [...marked(ourShort, !hasName), ...marked(ourLong, hasName)], real: marked(short, hasName) },
    ]) {
      expect(drawn(pools).map((each) => each.hasName)).toEqual(Array(10).fill(hasName));
    }
  },
);

it("prefers any fresh headline to one that was played", () => {
  const pool = [
    ...five("MAN _ LOSES KEYS").map((each) => real(each, 1)),
    ...five("BANK _: 400 KEYS, GONE").map((each) => real(each)),
  ];
  expect(drawn({ ours: five("MAN _ FINDS KEYS").map(ours), real: pool }).map(({ plays }) => plays)).toEqual(
    Array(10).fill(0),
  );
});

it("prefers news to a vendor's promotion", () => {
  const news = five("BANK _ LOSES ALL OF ITS KEYS");
  const pool = [...five("SECURING _ KEYS"), ...five("WIRE _ ADDS KEYS"), ...news].map((each) => real(each));
  const round = drawn({ ours: five("MAN _ FINDS KEYS").map(ours), real: pool });
  expect(round.flatMap((each) => ("real" in each ? each.headline : [])).sort()).toEqual(news);
});

it("favours neither answer at any position", () => {
  const pools = { ours: five("OURS _").map(ours), real: five("REAL _").map((each) => real(each)) };
  const rounds = Array.from({ length: 1000 }, (_, seed) => drawn(pools, seed));
  for (let position = 0; position < 10; position++) {
    expect(Math.abs(rounds.filter((round) => "real" in round[position]).length - 500)).toBeLessThan(60);
  }
});

it("shares which guesses were right, and no answer", () => {
  const answers = [..."1101110011"].map((mark) => ({ isRight: mark === "1" }));
  expect(
    shareText(answers, "2026-03-10", { name: "The Daily Breach", origin: "https://paper.example" }),
  ).toBe(
    "The Daily Breach: Real or Satire?\n2026-03-10 7/10\n🟩🟩⬛🟩🟩\n🟩⬛⬛🟩🟩\nhttps://paper.example/real-or-satire",
  );
});
