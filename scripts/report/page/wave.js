// Plays a distance field in the order in which Dijkstra's algorithm settles it.
{
  const MILLISECONDS_A_STEP = 140;
  const STEPS_OF_REST = 14;

  const find = (selector) => document.querySelector(`#wave ${selector}`);
  const { costs, distances, colours } = JSON.parse(find("script").textContent);
  const [canvas, slider, button] = ["canvas", "input", "button"].map(find);
  const pen = canvas.getContext("2d");
  const side = canvas.width / costs[0].length;
  const furthest = colours.length - 1;
  let timer = null;
  let step = 0;

  const drawCell = (x, y, reached) => {
    const distance = distances[y][x];
    const ground = costs[y][x] > 1 ? "#b9b9b9" : "#f3f3f3";
    pen.fillStyle = distance <= reached ? colours[distance] : ground;
    pen.fillRect(x * side + 1, y * side + 1, side - 2, side - 2);
    if (distance > reached) return;
    pen.fillStyle = distance < 0.42 * furthest ? "#111" : "#fff";
    pen.fillText(distance, (x + 0.5) * side, (y + 0.54) * side);
    if (distance === reached) pen.strokeRect(x * side + 3, y * side + 3, side - 6, side - 6);
  };

  const show = (reached) => {
    pen.clearRect(0, 0, canvas.width, canvas.height);
    distances.forEach((row, y) => row.forEach((_, x) => drawCell(x, y, reached)));
    slider.value = reached;
    const cells = distances.flat();
    const settled = cells.filter((distance) => distance <= reached).length;
    find("output").value = `Distance ${reached}: ${settled} of ${cells.length} cells settled`;
  };

  const advance = () => {
    step = (step + 1) % (furthest + STEPS_OF_REST);
    show(Math.min(step, furthest));
  };

  const setPlaying = (playing) => {
    clearInterval(timer);
    timer = playing ? setInterval(advance, MILLISECONDS_A_STEP) : null;
    button.textContent = playing ? "Pause" : "Play";
  };

  Object.assign(pen, { font: `${0.48 * side}px system-ui, sans-serif`, textAlign: "center" });
  Object.assign(pen, { textBaseline: "middle", strokeStyle: "#d55e00", lineWidth: 5 });
  slider.max = furthest;
  button.addEventListener("click", () => setPlaying(timer === null));
  slider.addEventListener("input", () => {
    setPlaying(false);
    step = Number(slider.value);
    show(step);
  });
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  show(still ? furthest : 0);
  setPlaying(!still);
}
