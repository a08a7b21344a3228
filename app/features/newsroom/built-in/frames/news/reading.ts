import type { Frame } from "../../frame";

export const READING: Frame[] = [
  {
    headlines: [
      "{topic} Enters Third Week As Open Tab",
      "Man Confident He Will Read {topic} Once Things Calm Down",
      "{topic} Moved To Separate Window For Important Tabs",
    ],
    excerpt: "It is now too narrow to show its own icon.",
    prop: "the tab",
    lede: "The {topic} has begun a third week in the browser of security analyst {person}, who confirmed {day} that he is really looking forward to it.",
    quote:
      "“It deserves my full attention, which is why I can’t look at it,” said {surname}. “If I bookmark it, I’ll never see it again. This way it hurts a little every day.”",
    escalation:
      "The tab is located between a guide to learning Rust and a recipe from last winter. It has been restored after two crashes and was once clicked by accident, at which point {surname} saw how small the scroll bar was and backed out.",
    barb: "His director, who has not opened it either, has already given a keynote on it.",
    kicker: "At press time, {surname} had come across the link again and opened it in a new tab.",
    take: "The industry’s collective knowledge is stored in tabs that nobody has read.",
  },
  {
    headlines: [
      "CEO Forwards {topic} To Entire Security Team With Single Question Mark",
      "Nine Engineers Spend Day Decoding CEO’s ‘?’ About {topic}",
      "One-Character Email About {topic} Costs Company $41,000",
    ],
    excerpt: "Scholars are divided on what he meant.",
    prop: "the question mark",
    lede: "All work stopped at {company} on {day} after the chief executive forwarded the {topic} to the security department at 5:52 a.m. with the message “?”",
    quote:
      "“One school holds that he’s asking whether we’re affected, and another that he’s asking whether we sell it,” {said} {person}, who is leading the response. “We’re just thankful it wasn’t two.”",
    escalation:
      "A team of nine has produced a 30-page reply covering every question the mark could stand for, with an appendix in case it was sarcastic. Three planned security projects have been pushed to next year to make room.",
    barb: "The character is, by volume, his largest contribution to the company this quarter.",
    kicker: "The chief executive later explained that he had been trying to send it to his dentist.",
    take: "No attacker can halt a security team as cheaply as its own chief executive.",
  },
];
