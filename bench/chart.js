// Draws the races as an SVG: a pair of bars for each, on a logarithmic scale.
import { inSeconds } from "./process.js";

const [LEFT, DECADE, ROW, TOP] = [140, 120, 38, 34];
const xOf = (seconds) => Math.round(LEFT + DECADE * Math.log10(seconds / 0.03));

function bar(y, seconds, color, label) {
  return [
    `<rect x="${LEFT}" y="${y}" width="${xOf(seconds) - LEFT}" height="13" fill="${color}"/>`,
    `<text x="${xOf(seconds) + 5}" y="${y + 11}">${inSeconds(seconds)} ${label}</text>`,
  ];
}

export function drawChart(races) {
  const raced = races.filter((race) => race.peer);
  const bottom = TOP + ROW * raced.length;
  const grid = [0.1, 1, 10, 100].flatMap((seconds) => [
    `<path d="M${xOf(seconds)} ${TOP - 4}V${bottom}" stroke="#ddd"/>`,
    `<text x="${xOf(seconds)}" y="${bottom + 14}" text-anchor="middle">${seconds} s</text>`,
  ]);
  const bars = raced.flatMap(({ work, ours, peer, peerName }, index) => [
    `<text x="${LEFT - 8}" y="${TOP + ROW * index + 18}" text-anchor="end">${work}</text>`,
    ...bar(TOP + ROW * index, ours, "#1565c0", "mastermind"),
    ...bar(TOP + ROW * index + 15, peer, "#9e9e9e", peerName),
  ]);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="720" height="${bottom + 24}" font-family="sans-serif" font-size="12">`,
    "<title>Time of whole processes, beside the fastest peer</title>",
    '<rect width="100%" height="100%" fill="#fff"/>',
    `<text x="${LEFT}" y="18" font-weight="bold">Time of the whole process on one thread, on a logarithmic scale. Shorter is faster.</text>`,
    ...grid,
    ...bars,
    "</svg>\n",
  ].join("\n");
}
