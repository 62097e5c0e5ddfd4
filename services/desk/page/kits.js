// Asks which kit is the home team's, when the teams have names and no shirts.
import { call } from "./api.js";
import { button, h } from "./dom.js";
import { caller } from "./session.js";

export function kitQuestion({ match, overview }, onAnswer) {
  const { home, away, cameras } = match.setup;
  const kits = [overview?.home_kit, overview?.away_kit];
  const isOpen = cameras.length && (home?.name || away?.name) && !home?.shirt && !away?.shirt;
  const mayChange = caller.may_write && !(match.live && match.state === "MATCH_STATE_RUNNING");
  if (!isOpen || !mayChange || !kits.every((kit) => kit?.shirt)) return null;
  const option = (kit, index) => {
    const [own, other] = [kit.shirt, kits[1 - index].shirt];
    const [homeShirt, awayShirt] = home?.name ? [own, other] : [other, own];
    const setup = { ...match.setup, home: { ...home, shirt: homeShirt }, away: { ...away, shirt: awayShirt } };
    const control = button(kit.name, () => call("UpdateSetup", { match_id: match.id, setup }).then(onAnswer));
    const swatch = h("span.swatch");
    swatch.style.background = kit.shirt;
    control.prepend(swatch);
    return control;
  };
  return h(
    "div.card.row.question",
    {},
    h("strong", {}, `Which kit is ${home?.name || away.name}'s?`),
    kits.map(option),
  );
}
