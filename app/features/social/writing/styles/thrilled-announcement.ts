import type { Style } from "./style";

export const THRILLED_ANNOUNCEMENT: Style = {
  direction:
    "A thought leader's announcement: thrilled, humbled, all jargon, with every disaster a milestone.",
  openers: [
    "Thrilled to announce:",
    "Humbled and honored to share:",
    "Some personal news 🚀",
    "Proud moment for the whole industry:",
    "I don't usually post wins, but:",
    "Big milestone unlocked ✨",
    "Still processing my gratitude:",
    "Excited to finally be allowed to say:",
  ],
  kickers: [
    "Here is what it taught me about B2B sales.",
    "It isn't an incident. It's an unscheduled journey.",
    "None of this would have been possible without the people who warned us.",
    "We don't say “root cause.” We say “origin story.” Agree?",
    "So many learnings, and we can't wait to learn them again next quarter.",
    "Grateful to everyone who leaned in, from whichever country.",
    "Let that sink in. Everything else was let in.",
    "On a related note, we're hiring a CISO! Again!",
  ],
  byCategory: {
    breaches: [
      "Our data has never reached a wider audience.",
      "Transparency is a value, and now it's a torrent.",
    ],
    ransomware: [
      "Delighted to welcome a new strategic partner with a real sense of urgency.",
      "Nothing says focus like having no files.",
    ],
    ai: [
      "Mistakes that once took a team a week now take seconds.",
      "I asked it how I feel about this. Inspired!",
    ],
    government: [
      "Compliance is a mindset, which saves a fortune on doing it.",
      "Can't wait to align with the spirit of the summary.",
    ],
    corporate: [
      "Accountability has been promoted to an advisory role.",
      "Security is in our DNA, where it can't affect the roadmap.",
    ],
  },
};
