// A deck may arrive as changes to the one that the page already has.

/** @import { Deck, DeckChanges } from "./types.js" */

/**
 * @param {Deck | DeckChanges | null} sent
 * @param {Deck | null | undefined} held the deck that the request named
 * @returns {Deck | null}
 */
export function wholeDeck(sent, held) {
  if (!sent || !("changed" in sent)) return sent;
  if (!held) throw new Error("changes arrived for a deck that is not here");
  /** @param {number[]} parts */
  const shifted = (parts) => parts.map((part) => part + held.parts.length);
  const frames = held.frames.slice(0, sent.count);
  for (const [index, frame] of Object.entries(sent.changed)) {
    const { shown, asked, recap, links } = frame;
    frames[Number(index)] = {
      ...frame,
      shown: shifted(shown),
      asked: asked && shifted(asked),
      recap: recap && shifted(recap),
      links: links && shifted(links),
    };
  }
  return { ...held, id: sent.id, parts: [...held.parts, ...sent.parts], frames };
}
