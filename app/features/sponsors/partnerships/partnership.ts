/** What a company can ask for, in the order that the Advertise tab offers it. */
export const AD_TYPES = {
  "sponsored-content": {
    label: "Sponsored content",
    pitch: "A guide or case study under your name, labelled Sponsored from the first line.",
  },
  "display-ad": {
    label: "Display advertisement",
    pitch: "The 300x250 slot beside the news. One sponsor has it each day.",
  },
  newsletter: {
    label: "Newsletter sponsorship",
    pitch: "A few plain lines in the weekly edition, sent only to people who asked for it.",
  },
  ama: {
    label: "Expert AMA",
    pitch: "Your engineer takes our readers’ questions. Your sales team may watch.",
  },
} as const;
export type AdType = keyof typeof AD_TYPES;

export const DEFAULT_AD_TYPE: AdType = "sponsored-content";

export const PARTNERSHIP_STATES = ["new", "answered", "sponsor", "declined"] as const;
export type PartnershipState = (typeof PARTNERSHIP_STATES)[number];

export const PARTNERSHIP_LIMITS = { company: 120, message: 5000 };
