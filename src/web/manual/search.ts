// Finds sections of the manual. This file, its library and the sections are fetched when someone first searches.
import MiniSearch, { type SearchResult } from "minisearch";

/** A heading and the text under it. */
export interface Section {
  /** From manual/. */
  address: string;
  /** The title of its page. It is empty if the heading is that title. */
  page: string;
  heading: string;
  text: string;
}

/** A text in pieces, of which every second is a word that matched. */
export type Marked = string[];

export interface Hit {
  section: Section;
  heading: Marked;
  excerpt: Marked;
}

export type Search = (query: string) => Hit[];

/** Chinese has no spaces, so each of its characters counts as a word. */
const WORD = /\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}])+/gu;
/** An excerpt's characters before its first match, and in all. */
const EXCERPT = { lead: 40, length: 220 };

const wordsOf = (text: string): string[] => text.toLowerCase().match(WORD) ?? [];

export function searchIn(sections: Section[]): Search {
  const index = new MiniSearch<Section>({
    idField: "address",
    fields: ["heading", "page", "text"],
    tokenize: wordsOf,
    searchOptions: { boost: { heading: 4 }, combineWith: "AND", prefix: true },
  });
  index.addAll(sections);
  const byAddress = new Map(sections.map((section) => [section.address, section]));
  return (query) => {
    const exact = index.search(query);
    const results = exact.length > 0 ? exact : index.search(query, { fuzzy: 0.2 });
    return results
      .map((result) => ({ result, section: byAddress.get(result.id) as Section }))
      .map((found) => ({ ...found, rank: headingRank(found.section, found.result, query) }))
      .sort((one, other) => other.rank - one.rank)
      .map(({ section, result: { terms } }) => ({
        section,
        heading: mark(section.heading, terms),
        excerpt: mark(excerptOf(section.text, terms, query), terms),
      }));
  };
}

/**
 * First comes a heading that is the query, then one whose words start as the query's do, then one that has them among
 * others. The score orders those of one rank.
 */
function headingRank({ heading }: Section, { terms }: SearchResult, query: string): number {
  const [has, wanted] = [wordsOf(heading), wordsOf(query)];
  if (has.join(" ") === wanted.join(" ")) return 3;
  if (has.length === wanted.length && wanted.every((start, index) => has[index]?.startsWith(start))) return 2;
  const hasAll = wanted.every((start) => has.some((word) => word.startsWith(start)));
  const isCorrected = wanted.length === 1 && has.some((word) => terms.includes(word));
  return hasAll || isCorrected ? 1 : 0;
}

function* matchesIn(text: string, terms: string[]): Generator<RegExpExecArray, undefined> {
  for (const match of text.matchAll(WORD)) if (terms.includes(match[0].toLowerCase())) yield match;
}

/** The text around the query as it was typed, or else around the first word that matched. */
function excerptOf(text: string, terms: string[], query: string): string {
  const typed = text.toLowerCase().indexOf(query.toLowerCase());
  const place = typed >= 0 ? typed : (matchesIn(text, terms).next().value?.index ?? 0);
  const start = Math.max(0, place - EXCERPT.lead);
  const excerpt = text.slice(start, start + EXCERPT.length);
  return start > 0 ? excerpt.replace(/^\w*[\s.,;:·]*/, "…") : excerpt;
}

function mark(text: string, terms: string[]): Marked {
  const pieces: Marked = [];
  let end = 0;
  for (const { 0: word, index } of matchesIn(text, terms)) {
    pieces.push(text.slice(end, index), word);
    end = index + word.length;
  }
  return [...pieces, text.slice(end)];
}
