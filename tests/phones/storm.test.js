// Six seats play a whole battle at once over a bad network, while the laptop keeps dying.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { Laptop, sample } from "./laptop.js";

const kills = 20;

function seeded(seed) {
  return (below) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * below);
  };
}

test("nothing acknowledged is lost or doubled, and every seat ends on the laptop's state", async (t) => {
  const laptop = await Laptop.open(t, sample("club-night"), "--own-dice");
  const numbers = [];
  let requests = 0;
  let killed = 0;
  let restarting;

  function restartSoon() {
    if (++requests % 40 !== 0 || killed === kills || restarting) return;
    ++killed;
    restarting = laptop
      .kill()
      .then(() => laptop.start())
      .then(() => (restarting = undefined));
  }

  /** Sends until it has an answer. Some tries never leave, some come twice or late, and some lose their reply. */
  async function surely(random, send) {
    for (;;) {
      const fate = random(10);
      if (fate === 0) continue;
      const tries = [send(), ...(fate === 1 ? [pause(random(20)).then(send)] : [])];
      restartSoon();
      const replies = (await Promise.allSettled(tries)).flatMap((it) =>
        it.value && it.value.status !== 503 ? [it.value] : [],
      );
      if (replies.length > 0 && fate !== 2) return replies;
      await restarting;
    }
  }

  async function sit(side, place) {
    const random = seeded(place + 1);
    const phone = await laptop.join(side);
    const seat = { revision: 0 };
    let ids = 0;

    seat.look = async () => {
      const [{ state, partial, revision, open }] = await surely(random, () =>
        phone.get(`state?after=${seat.revision}&wait=0`),
      );
      const known = partial ? seat.state : {};
      Object.assign(seat, {
        revision,
        open,
        state: { ...state, units: { ...known.units, ...state.units }, troops: { ...known.troops, ...state.troops } },
      });
    };

    async function post(route, body) {
      const id = `${place}-${++ids}`;
      const [reply, repeat = reply] = await surely(random, () => phone.post(route, { id, ...body }));
      assert.equal(repeat.text, reply.text);
      if (reply.done) numbers.push(reply.number);
    }

    seat.play = async () => {
      for (await seat.look(); !seat.state.result || killed < kills; await seat.look()) {
        const { units, troops, activeSide } = seat.state;
        const anyOf = (list) => list[random(list.length)];
        const unitOf = (own) =>
          anyOf(
            Object.keys(units).filter(
              (id) => (troops[units[id].troop].side === side) === own && units[id].status !== "destroyed",
            ),
          );
        const asked = anyOf(seat.open.filter(({ prompt }) => (prompt?.side ?? side) === side));
        if (asked) {
          const { name, unit, boxes, officerFrom } = asked.prompt ?? {};
          const answer = name
            ? { dice: { [name]: 1 + random(100) } }
            : boxes
              ? { boxes: { [unit]: [anyOf(boxes)] } }
              : { officerFrom: officerFrom?.[0] };
          await post("answer", { exchange: asked.id, ...answer });
        } else if (random(8) === 0) {
          await post("play", { action: activeSide === side ? { do: "end-half-bound" } : { do: "rally-all", side } });
        } else {
          await post(random(3) === 0 ? "open" : "play", {
            action: { do: anyOf(["fire", "charge"]), unit: unitOf(true), target: unitOf(false) },
          });
        }
      }
    };
    return seat;
  }

  const seats = [];
  for (const [place, side] of ["red", "blue", "red", "blue", "red", "blue"].entries())
    seats.push(await sit(side, place));
  await Promise.all(seats.map((seat) => seat.play()));
  await restarting;

  const { state } = laptop;
  assert.equal(killed, kills);
  assert.ok(state.result);
  assert.deepEqual(
    numbers.sort((one, other) => one - other),
    Array.from({ length: state.actions }, (_, index) => index + 1),
  );
  for (const seat of seats) {
    await seat.look();
    assert.deepEqual(seat.state, state);
  }
});
