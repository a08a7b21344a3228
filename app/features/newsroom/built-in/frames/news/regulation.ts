import type { Frame } from "../../frame";

export const REGULATION: Frame[] = [
  {
    headlines: [
      "{topic} Prompts Company To Move Fines Into Office Supplies Budget",
      "After {topic}, Firm Asks If Penalties Come With Loyalty Card",
      "{topic} Terrifies Company For Length Of One Calculation",
    ],
    excerpt: "It comes to slightly less than the toner.",
    prop: "the calculation",
    lede: "The {topic} caused panic at {company} on {day}, lasting until someone in Finance worked out what the worst case would actually cost.",
    quote: "“Per day?” {said} {person}, the chief financial officer. “Oh, in total. Oh, that’s sweet.”",
    escalation:
      "The company has concluded that obeying the law is a premium option that it does not need at this stage. It has asked regulators whether it can pay for several years up front, at a discount.",
    barb: "Customers’ share of any future settlement is projected at $1.14 and a coupon.",
    kicker: "The sum was later found in a coat.",
    take: "A penalty smaller than the fix is a price list.",
  },
  {
    headlines: [
      "{topic} Hailed As Major Victory By Both Sides’ Billing Departments",
      "Lawyer Following {topic} Quietly Orders Larger Boat",
      "{topic} Expected To Secure Nation’s Law Firms For Years",
    ],
    excerpt: "No computers are expected to be affected.",
    prop: "the boat",
    lede: "Attorney {person}, who has no part in the matter, read the {piece} on {day} and then telephoned a boatyard to ask about the next size up.",
    quote:
      "“This raises important questions, and I’d hate to see them answered,” said {surname}. “There’s a decade in the word ‘reasonable’ alone.”",
    escalation:
      "He has alerted 400 clients that it may or may not apply to them, at $1,900 each. None has been advised to change a password, which would be outside his expertise.",
    barb: "His memo will cost more than the engineer they did not hire.",
    kicker: "The boat is to be named Without Prejudice.",
    take: "Security law has protected a great many lawyers.",
  },
  {
    headlines: [
      "{topic} Drives Company To Strengthen Its Checkbox",
      "After {topic}, Firm Protects Customers With Longer Document",
      "{topic} Met With Sweeping Changes To Footer",
    ],
    excerpt: "The new box is two pixels wider.",
    prop: "the checkbox",
    lede: "Citing the {topic}, {company} unveiled its most ambitious security reform to date {day}, a second checkbox confirming the first.",
    quote:
      "“Previously a customer could only agree,” {said} {person}, the compliance director. “Now they can also acknowledge.”",
    escalation:
      "The accompanying policy has grown to 31,000 words, placing it beyond the reach of all but the most determined attacker. The data itself remains where it was, on a laptop in a car.",
    barb: "Lobbyists for the firm have called even this an existential burden.",
    kicker: "For convenience, both boxes come already ticked.",
    take: "Compliance is what a company does instead.",
  },
  {
    headlines: [
      "{topic} Inspires Lawmaker To Have The Internet Printed Out",
      "Senator Vows Action On {topic} Once Aide Unlocks His Phone",
      "{topic} Leads To Hearing On Why Senator’s Email Is Doing That",
    ],
    excerpt: "He intends to read the whole thing.",
    prop: "the hearing",
    lede: "Moved by the {topic}, state Sen. {person} convened a hearing {day} at which the nation’s foremost cryptographers were asked why his tablet keeps turning sideways.",
    quote: "“Yes or no,” said {surname}. “Is the cloud on right now?”",
    escalation:
      "After four hours he introduced a bill requiring hackers to register and encryption to be available in large print. Experts called it among the better ones.",
    barb: "The technical portions were kindly supplied by the companies they regulate.",
    kicker: "The witnesses did fix the tablet, and it is considered the session’s main achievement.",
    take: "The law moves slowly so that it can be explained to the people making it.",
  },
];
