// Times EZ-Tree growing and meshing Ash Medium, for comparison with TreeBenchmark.ashMedium.

// The library starts loading its textures on import. They play no part in the timing.
globalThis.document = { createElementNS: () => ({ addEventListener() {}, removeEventListener() {} }) };
const { Tree } = await import("@dgreenheck/ez-tree");

const WARM_UP_RUNS = 60;
const TIMED_RUNS = 101;

const tree = new Tree();
tree.loadPreset("Ash Medium");
const millis = [];
for (let run = 0; run < WARM_UP_RUNS + TIMED_RUNS; run++) {
  const start = performance.now();
  tree.generate();
  millis.push(performance.now() - start);
}
const median = millis.slice(WARM_UP_RUNS).sort((a, b) => a - b)[TIMED_RUNS >> 1];
console.log(JSON.stringify({ name: "ez-tree", triangles: tree.triangleCount, value: median, unit: "ms" }));
