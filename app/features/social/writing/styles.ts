export type Style = {
  /** What the model is told. */
  direction: string;
  /** The built-in writer puts one before the headline and one after it. */
  openers: string[];
  kickers: string[];
  /** Kickers that suit one category alone. */
  byCategory: Record<string, string[]>;
};

const WIRE_BULLETIN: Style = {
  direction: "A wire bulletin: a slug in capitals, then flat, attributed sentences that never signal a joke.",
  openers: [
    "BULLETIN:",
    "URGENT:",
    "DEVELOPING:",
    "WIRE:",
    "NEWS ALERT:",
    "FIRST TAKE:",
    "ADVISORY:",
    "UPDATE 1:",
  ],
  kickers: [
    "A lesson was reported learned. It could not be independently verified.",
    "Officials said the matter was being taken seriously, but not where.",
    "This story will be updated, unlike the server.",
    "No further details were available, except to the attackers.",
    "A review is expected to conclude that there was a review.",
    "Experts described themselves as available for comment.",
    "CORRECTS earlier version, which said this was unprecedented.",
    "The logs did not respond to a request for comment.",
  ],
  byCategory: {
    breaches: [
      "A limited number of people were affected, the limit being the population.",
      "The data was said to be traveling and in good spirits.",
    ],
    ransomware: ["The backups were last seen in a slide deck.", "Both sides praised the payment portal."],
    ai: [
      "The model said it was certain, then apologized, then was certain.",
      "A human was in the loop, officials said, and efforts to free him continue.",
    ],
    government: [
      "A deadline has been set for the setting of a deadline.",
      "Guidance is expected shortly after it is needed.",
    ],
    corporate: [
      "Shares rose on the news, and on the absence of news.",
      "The risk has been accepted and starts Monday.",
    ],
  },
};

/** By the name that a writer's profile gives. */
const STYLES: Record<string, Style> = {
  "Wire bulletin": WIRE_BULLETIN,
  "Weary status update": {
    direction:
      "A sysadmin's status update: first person, lower case, tired, measured in tickets and lost weekends.",
    openers: [
      "status: awake.",
      "got paged for this:",
      "3:12 am, again.",
      "was about to log off.",
      "ticket reopened:",
      "so much for saturday.",
      "reading this from the server room floor:",
      "out of office, in theory.",
    ],
    kickers: [
      "i filed a ticket about this in 2019. it has a birthday now.",
      "closing as duplicate of my whole career.",
      "eta: yes.",
      "root cause is that we have computers.",
      "will monitor, in the sense of lying next to one.",
      "marking it resolved. i am not.",
      "my kid drew the family. i'm the one who is a ringtone.",
      "the workaround has a workaround and they both report to me.",
    ],
    byCategory: {
      breaches: [
        "nice that somebody finally got the export working.",
        "rotating every password, then myself, slowly, toward the wall.",
      ],
      ransomware: [
        "first time everything has been encrypted at rest.",
        "their help desk answers faster than ours. i am ours.",
      ],
      ai: [
        "it can have my job. the pager is on the desk.",
        "it's wrong, confident and never on call. management material.",
      ],
      government: [
        "adding it to the spreadsheet of spreadsheets i owe the auditor.",
        "the mandate came with a deadline and no second me.",
      ],
      corporate: [
        "there's a meeting about why i haven't fixed it. it's all day.",
        "budget approved for a pizza. one.",
      ],
    },
  },
  "Thrilled announcement": {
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
  },
  "Noir case note": {
    direction: "A private eye's case note: past tense, clipped, rain and bad coffee, with one long simile.",
    openers: [
      "It was raining in the data center.",
      "The case walked in at midnight.",
      "The file hit my desk like a dropped rack.",
      "Another night, another dead process.",
      "The coffee was cold. The trail was colder.",
      "A packet I know told me this.",
      "This town never patches.",
      "The note under my door said:",
    ],
    kickers: [
      "The logs had an alibi. They'd been rotated.",
      "I'd seen cleaner stories in a temp folder.",
      "Everybody had access. Nobody had seen a thing.",
      "The firewall said it was home all night. They always do.",
      "It smelled like a break-room fridge with a root password.",
      "I trust nobody. These days they sell that as an architecture.",
      "I leaned on the certificate. It expired before it could talk.",
      "I ran a trace. It died at the third hop, like my marriage.",
    ],
    byCategory: {
      breaches: [
        "The data left town on the 2:15 and didn't pack light.",
        "The bucket was open, like a diner with nothing left to lose.",
      ],
      ransomware: [
        "I asked to see the backups. The room went quiet.",
        "The note was polite. The expensive ones are.",
      ],
      ai: [
        "The machine confessed to everything. Some of it had happened.",
        "It had six fingers and an answer for everything.",
      ],
      government: [
        "City hall had a framework. City hall always has a framework.",
        "I followed the paper trail. It was all paper.",
      ],
      corporate: [
        "They needed a fall guy. They'd already ordered his business cards.",
        "The suits had accepted the risk. The risk kept the change.",
      ],
    },
  },
  "Whispered field note": {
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
  },
  "Play-by-play": {
    direction:
      "A sports commentator in full cry: live, breathless, with replays, records and a pointless statistic.",
    openers: [
      "OH, YOU HATE TO SEE IT!",
      "AND WE'RE LIVE!",
      "UNBELIEVABLE SCENES!",
      "FLAG ON THE PLAY!",
      "DOWN THEY GO!",
      "STRAIGHT UP THE MIDDLE!",
      "FOLKS, STAY ON YOUR FEET!",
      "WHAT A TIME TO DO IT!",
    ],
    kickers: [
      "Let's go to the replay. I'm told logging was off!",
      "The defense is in depth, folks. About a mile back!",
      "That's a league record, and it's only Tuesday!",
      "You can't coach that. They tried, it was a 20-minute video!",
      "The blue team is 0 for 12 against things that happen on weekends!",
      "They left it all out there. Publicly readable!",
      "We're going to overtime, and it is UNPAID!",
      "The intern is warming up to take the blame!",
    ],
    byCategory: {
      breaches: ["That data is going, going, GONE!", "Free credit monitoring for everyone in the stands!"],
      ransomware: [
        "They're calling for the backup, and the bench is EMPTY!",
        "A record transfer fee, and it's for their own files!",
      ],
      ai: [
        "The rookie says it scored, and cites three games that never happened!",
        "Wrong end of the field, but what CONFIDENCE!",
      ],
      government: [
        "The referee will have a ruling in three to five years!",
        "A strongly worded whistle from the officials!",
      ],
      corporate: [
        "The front office has full confidence in the CISO, so that's him gone!",
        "They're calling it a rebuilding quarter!",
      ],
    },
  },
};

export const STYLE_NAMES = Object.keys(STYLES);

export function styleNamed(name: string): Style {
  return STYLES[name] ?? WIRE_BULLETIN;
}
