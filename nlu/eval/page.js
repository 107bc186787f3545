const PAGE = 50;
const [search, grade, count, more] = ["search", "grade", "count", "more"].map((id) => document.getElementById(id));
const misses = [...document.querySelectorAll("#misses tbody tr")].map((row) => ({
  row,
  text: row.textContent.toLowerCase(),
}));
let limit = PAGE;

function show(newLimit) {
  limit = newLimit;
  const words = search.value.toLowerCase().split(/\s+/);
  let found = 0;
  for (const { row, text } of misses) {
    const fits = (!grade.value || row.dataset.grade === grade.value) && words.every((word) => text.includes(word));
    row.hidden = !fits || ++found > limit;
  }
  count.value = `${found} of ${misses.length}`;
  more.hidden = found <= limit;
}

search.addEventListener("input", () => show(PAGE));
grade.addEventListener("change", () => show(PAGE));
more.addEventListener("click", () => show(limit * 4));
show(PAGE);
