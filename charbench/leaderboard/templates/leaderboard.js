// Listens on the document, since the app replaces the table when the board changes.
const standingsOf = (event) => event.target.closest?.(".standings");
const rowsIn = (element) => [...element.querySelectorAll("tr[data-text]")];

document.addEventListener("input", (event) => {
  const standings = standingsOf(event);
  if (!standings) return;
  const filters = [...standings.querySelectorAll("[data-filter]")].filter((filter) => filter.value);
  const passes = (row, { dataset, value }) =>
    dataset.filter === "text"
      ? value.toLowerCase().split(/\s+/).every((word) => row.dataset.text.toLowerCase().includes(word))
      : row.dataset[dataset.filter] === value;
  for (const row of rowsIn(standings)) row.hidden = !filters.every((filter) => passes(row, filter));
  standings.querySelector(".no-match").hidden = rowsIn(standings).some((row) => !row.hidden);
});

document.addEventListener("click", (event) => {
  const standings = standingsOf(event);
  const heading = standings && event.target.closest("thead th");
  if (!heading) return;
  const { kind } = heading.dataset;
  const rising = heading.ariaSort ? heading.ariaSort === "descending" : Boolean(kind);
  for (const other of heading.parentElement.children) other.ariaSort = null;
  heading.ariaSort = rising ? "ascending" : "descending";
  const key = (row) => row.cells[heading.cellIndex].dataset.sort;
  const order = (a, b) => (kind === "text" ? a.localeCompare(b, "en", { numeric: true }) : a - b) * (rising ? 1 : -1);
  // A missing figure goes last either way, and partial runs stay apart.
  const compare = (a, b) => !key(a) - !key(b) || order(key(a), key(b));
  for (const body of standings.querySelectorAll("tbody")) body.append(...rowsIn(body).sort(compare));
});
