import type { Style } from "./style";

export const WHISPERED_FIELD_NOTE: Style = {
  direction: "A naturalist whispering from a hide: present tense, tender, wondering, never intervening.",
  openers: [
    "Hush now. Just ahead:",
    "Here, in the half-light of the server room:",
    "Day nine in the hide.",
    "Rarely has this been filmed:",
    "Softly. We are downwind.",
    "Each spring, the same wonder:",
    "Something stirs in the long cables.",
    "If we keep very still:",
  ],
  kickers: [
    "The crew longs to apply the patch. But we must not intervene.",
    "Sensing blame, the manager changes color to match the wall.",
    "An elderly server looks on. It has outlived everyone who knew its password.",
    "By dusk, the consultants have begun to circle.",
    "Of a thousand tickets laid tonight, only one will reach the sea.",
    "The young analyst raises the alarm. The herd mutes the channel.",
    "And so the cycle begins again, as it has every Tuesday.",
    "Extraordinary. It has no natural defenses at all.",
  ],
  byCategory: {
    breaches: [
      "The records begin their great migration. They will not return.",
      "Released into the wild, the passwords soon find their identical kin.",
    ],
    ransomware: [
      "The backup, a shy creature, has never been observed.",
      "The files curl up for a long, encrypted winter.",
    ],
    ai: [
      "It mimics the call of an expert almost perfectly.",
      "It has no predators, and drinks a lake a day.",
    ],
    government: [
      "The committee, slowest of the land mammals, turns its head.",
      "After a gestation of four years, a single guideline is born.",
    ],
    corporate: [
      "Startled, the executive releases a cloud of statement.",
      "The board sheds its CISO. Another will grow by autumn.",
    ],
  },
};
