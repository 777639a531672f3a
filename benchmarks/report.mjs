// Usage: node report.mjs PEERS.jsonl JMH.json. Prints the work that has a target, as a Markdown table of medians.
import { readFileSync } from "node:fs";

const [peersFile, jmhFile] = process.argv.slice(2);
const peers = readFileSync(peersFile, "utf8").trim().split("\n").map((line) => JSON.parse(line));
const runs = JSON.parse(readFileSync(jmhFile, "utf8"));

/** NaN if that benchmark was not run. */
function median(name, params = {}, counter = undefined) {
  const run = runs.find(
    (one) => one.benchmark.endsWith(`.${name}`) && Object.entries(params).every(([key, value]) => one.params[key] === value),
  );
  return (counter ? run?.secondaryMetrics[counter] : run?.primaryMetric)?.scorePercentiles["50.0"] ?? NaN;
}

const figure = (value) => Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 6 });

function row(work, value, unit, peer = "", must = "", goal = "") {
  if (!Number.isNaN(value)) console.log(`| ${work} | ${figure(value)} ${unit} | ${peer} | ${must} | ${goal} |`);
}

function against(work, value, unit, name, must, goal) {
  const theirs = peers.find((peer) => peer.name === name).value;
  const times = unit === "ms" ? theirs / value : value / theirs;
  row(work, value, unit, `${name}: ${figure(theirs)} ${unit} (${times.toFixed(1)}×)`, `${must}×`, `${goal}×`);
}

const placed = (threads, shareOfTerrain) => median("PlacementBenchmark.place", { threads, shareOfTerrain }, "trees");

console.log("\n| Work | Verdure | Peer | Must | Goal |\n|---|---|---|---|---|");
against("Grow and mesh Ash Medium", median("TreeBenchmark.ashMedium"), "ms", "ez-tree", 5, 20);
against("Place a million trees", placed("1", "1"), "/s", "fast-2d-poisson-disk-sampling", 2, 5);
against("The same", placed("1", "1"), "/s", "poisson-disk-sampling", 7, 17);
row("The same on two threads", placed("2", "1"), "/s");
row("The same for a tenth of the ground", placed("1", "0.1"), "/s");
row("Only the reads of the fields that those trees need", median("PlacementBenchmark.readFields", {}, "trees"), "/s");
row("Derive every field of a 4096² height map", median("FieldBenchmark.derive", { side: "4096" }), "ms", "", "15 s", "5 s");
row("Ingest 10,000 contacts", median("ContactsBenchmark.ingest", { contacts: "10000" }), "ms", "", "2 ms", "0.5 ms");
row("1,000 contacts on the same ground", median("ContactsBenchmark.ingest", { contacts: "1000" }), "ms");
row("Update a settled forest of a million", median("PlacementBenchmark.settledUpdate"), "ns", "", "0.1 ms", "0.05 ms");
row("Step a wood, walking", median("SceneBenchmark.advance", { walking: "true" }), "ms");
