// Puts a player's parts in their places on the review page.
import { fill, h } from "./dom.js";
import { teamNames } from "./words.js";

export function putOnStage({ stage, transport, tools }, player) {
  stage.style.setProperty("--columns", Math.ceil(Math.sqrt(player.viewers.length)));
  fill(
    stage,
    player.viewers.map(({ element }) => element),
  );
  fill(transport, player.transport.element);
  fill(tools, player.transport.tools);
  return player;
}

/** With no camera, the plan is the picture, and only its key is needed here. */
export function planWithKey(player) {
  const [home, away] = Object.values(teamNames(player.desk.match.setup));
  const lines = player.made?.offside_line ? " Solid: the line. Dashed: the receiver. Shaded: the margin of error." : "";
  if (player.cameras.length) player.plan.canvas.tabIndex = -1;
  return [player.cameras.length > 0 && player.plan.element, h("p.soft", {}, `● ${home} ■ ${away} ◆ Neither.${lines}`)];
}
