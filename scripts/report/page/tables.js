// Sorting by a click on a heading, and filtering by words.
{
  const collator = new Intl.Collator("en", { numeric: true });

  // Cells without a number go last in either direction.
  const compare = (a, b, sign) => {
    const [x, y] = [a.dataset.n, b.dataset.n];
    if (x && y) return sign * (x - y);
    if (x || y) return x ? -1 : 1;
    return sign * collator.compare(a.textContent, b.textContent);
  };

  for (const heading of document.querySelectorAll("th")) {
    heading.addEventListener("click", () => {
      const sign = heading.ariaSort === "ascending" ? -1 : 1;
      for (const other of heading.parentElement.cells) other.ariaSort = null;
      heading.ariaSort = sign > 0 ? "ascending" : "descending";
      const body = heading.closest("table").tBodies[0];
      const column = heading.cellIndex;
      body.append(...[...body.rows].sort((a, b) => compare(a.cells[column], b.cells[column], sign)));
    });
  }

  for (const box of document.querySelectorAll("input[type=search]")) {
    box.addEventListener("input", () => {
      const words = box.value.toLowerCase().split(/\s+/);
      for (const row of box.parentElement.querySelectorAll("tbody tr")) {
        const text = [...row.cells].map((cell) => cell.textContent.toLowerCase()).join(" ");
        row.hidden = !words.every((word) => text.includes(word));
      }
    });
  }
}
