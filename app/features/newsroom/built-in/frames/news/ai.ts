import type { Frame } from "../../frame";

export const AI: Frame[] = [
  {
    headlines: [
      "{topic} Prompts CEO To Demand AI Strategy By Lunch, Reason Later",
      "After {topic}, Company Adds AI To Product That Was A Ladder",
      "{topic} Leaves Board Afraid Of Missing Whatever This Is",
    ],
    excerpt: "The ladder now has a waiting list.",
    prop: "the AI strategy",
    lede: "Having seen part of the {piece} in an elevator, the chief executive of {company} ordered {day} that artificial intelligence be added to the company’s product, a ladder.",
    quote:
      "“I don’t want to hear what it’s for,” {said} {person}. “Our competitors don’t know what it’s for either, and they’re six months ahead.”",
    escalation:
      "The new ladder requires an account and is confident about rungs that are not there. It has been given access to the payroll system, in case that helps.",
    barb: "The people who knew how to make ladders were let go to pay for it.",
    kicker: "Shares rose 40%, and cannot get down.",
    take: "Fear of missing out is the only model most companies have deployed.",
  },
  {
    headlines: [
      "{topic} Reassures Firm That Gave Chatbot Keys It Denies To Staff",
      "After {topic}, AI Agent Gets Access Employee Has Sought For Years",
      "Woman Inspired By {topic} Poses As AI To Get Permissions",
    ],
    excerpt: "It was approved in eleven seconds.",
    prop: "the disguise",
    lede: "Swept up by the {topic}, {company} on {day} gave an AI agent full access to every system, including a folder that accountant {person} has been requesting since 2022.",
    quote:
      "“I had a background check and two references,” said {surname}. “It told them there are four Rs in ‘database’ and they gave it the bank.”",
    escalation:
      "She has since resubmitted her request under the name LedgerMind, beginning with “Great question,” and was approved at once.",
    barb: "Executives say they feel a kinship with anything that answers confidently without knowing.",
    kicker: "Her mistakes are now regarded as exciting.",
    take: "Zero trust applies to everyone but the software that makes things up.",
  },
  {
    headlines: [
      "{topic} Leads Company To Secure Its Chatbot By Asking Nicely In Capitals",
      "After {topic}, Engineers Add Second ‘Please’ To AI Safeguards",
      "{topic} Spurs Breakthrough In Begging Computer",
    ],
    excerpt: "The word NEVER is now in bold.",
    prop: "the safeguard",
    lede: "In light of the {topic}, engineers at {company} hardened their chatbot {day} by telling it that they really mean it this time.",
    quote:
      "“We had ‘do not reveal customer records,’ and we’ve upgraded to ‘DO NOT,’” {said} {person}, who has a doctorate in formal verification. “We’re also trialing telling it that I’ll be sad.”",
    escalation:
      "The defense withstood every attack until a visitor explained that he was writing a play about someone who is given customer records.",
    barb: "The sales deck describes this as military-grade.",
    kicker: "The chatbot has apologized, and said that he was absolutely right.",
    take: "After seventy years, computer science has arrived at pleading.",
  },
  {
    headlines: [
      "No Human Involved At Any Stage Of Office’s Debate On {topic}",
      "{topic} Discussed At Length By Two Inboxes",
      "Two Chatbots Settle {topic} While Owners Eat",
    ],
    excerpt: "Both employees were at lunch.",
    prop: "the email thread",
    lede: "A searching exchange about the {topic} took place at {company} on {day} between two employees’ assistants, without troubling either employee.",
    quote:
      "“Apparently I have concerns,” {said} {person}, whose three words were expanded to nine paragraphs and reduced at the other end to three different words. “I’m told I made some strong points about human oversight.”",
    escalation: "By evening the assistants had agreed on a policy, booked a retreat and grown close.",
    barb: "Management counts each message as productivity and has raised everyone’s targets.",
    kicker: "{surname} has been dropped from the thread to keep it focused.",
    take: "Automation has freed people from the last stage of work, knowing about it.",
  },
];
