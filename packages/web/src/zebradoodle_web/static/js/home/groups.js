// Home's cards, under the headings that core gives them.

/** `[heading, cards]` for each group, in order. */
export function grouped(cards) {
  const headings = [...new Set(cards.map((card) => card.group))];
  return headings.map((heading) => [heading, cards.filter((card) => card.group === heading)]);
}

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** The cards that have every word of `query`, whatever its case and accents. */
export function matching(cards, query) {
  const words = plain(query).split(/\s+/);
  return cards.filter(({ title, name, description, group }) => {
    const text = plain([title, name, description, group].join(" "));
    return words.every((word) => text.includes(word));
  });
}
