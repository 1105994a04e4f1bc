// The data that is played, as story.py, fight.py and frames.py write it. They leave out whatever is empty.

/**
 * @typedef {object} Outline The campaign, before any of it is loaded.
 * @property {Record<string, string>} words Those of words.py, in the reader's language.
 * @property {string} emblem The game's, as an SVG path.
 * @property {Record<string, string>} [portraits] The address of each picture, by its character's `key`.
 * @property {Chapter[]} chapters
 * @property {number} [previously] The game session that "Previously…" plays.
 * @property {number} [fight] A fight to play alone.
 * @property {boolean} [secrets] Whether this is the GM's version.
 *
 * @typedef {Pick<Outline, "words" | "emblem" | "portraits">} Look What is needed, besides a reel, to draw it.
 *
 * @typedef {object} Chapter A game session, or a fight.
 * @property {number} [session]
 * @property {number} [fight]
 * @property {string} [title]
 * @property {string} [scenario]
 * @property {Mark[]} [marks]
 * @property {(Character & { levels: number[] })[]} [levels]
 *
 * @typedef {{ label: string, action?: number, fight?: number }} Mark
 *
 * @typedef {object} Reel A chapter's steps.
 * @property {string} title
 * @property {Step[]} steps
 * @property {Sheets} [sheets] As they stand before the first step.
 * @property {string} [legend]
 * @property {boolean} [everyone] Whether every sheet stays in sight.
 * @property {number} [session] That of a fight.
 * @property {boolean[]} [sides] In a fight, whether each fighter is with the party.
 * @property {Record<number, number>} [own] The GM's number for each action of the players' version.
 *
 * @typedef {object} Step
 * @property {"title" | "scene" | "closing" | "ending"} [kind]
 * @property {number} [action]
 * @property {number} [step] The players' number for the action.
 * @property {string} [round]
 * @property {string} [kicker]
 * @property {string} [text]
 * @property {string} [note]
 * @property {string} [reason] Why it is a highlight.
 * @property {boolean} [closes] It says how a fight ended.
 * @property {Character} [who] Whose epilogue it is.
 * @property {string} [chart] The erosion of a whole fight, as SVG.
 * @property {boolean} [grave]
 * @property {boolean} [secret]
 * @property {boolean} [silent]
 * @property {boolean} [starred]
 * @property {string} [whatIf]
 * @property {[by: number, on: number]} [blow]
 * @property {Roll[]} [rolls]
 * @property {Odds} [odds]
 * @property {[filled: number, segments: number]} [clock] That of the thread that it is about.
 * @property {string[]} [lines]
 * @property {{ reason?: string, text?: string }[]} [best]
 * @property {Sheets} [sheets] Only those that it changes.
 * @property {number} [fight]
 * @property {{ number: number, title: string, fighters: Character[] }} [opens]
 *
 * @typedef {{ key: string, name: string, monogram: string, colour: string }} Character
 * @typedef {Character & { pc?: boolean, out?: boolean, figures?: Figure[], tags?: string[], details?: string[] }} Sheet
 * @typedef {Record<string, Sheet | null>} Sheets By id. Null stands for someone who has left.
 * @typedef {[label: string, value: number, full: number, role: string, low: number, word: string]} Figure
 * @typedef {[classes: string, text: string, label: string]} Die
 * @typedef {{ total: number, who?: string, dice?: Die[], added?: string, against?: string, outcome?: string, failed?: boolean }} Roll
 * @typedef {[label: string, percent: string, exact: string, share: number, happened: boolean]} Chance
 * @typedef {{ heading: string, chances?: Chance[], advice?: string }} Odds
 */

/**
 * The sheets after the step at this index.
 * @param {Reel} reel
 * @param {number} index
 */
export function sheetsAt(reel, index) {
  const sheets = { ...reel.sheets };
  for (const step of reel.steps.slice(0, index + 1)) Object.assign(sheets, step.sheets);
  return sheets;
}

/**
 * Where a step lies within its reel, from 0 to just under 1.
 * @type {(reel: Reel, index: number) => number}
 */
export const along = (reel, index) => (index / Math.max(reel.steps.length - 1, 1)) * 0.999;
