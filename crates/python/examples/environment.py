"""Any variant as a PettingZoo environment. Run it with a variant's name to see a random game."""

import sys
from typing import Any

import numpy as np
import rayboard as rb
from gymnasium import spaces
from pettingzoo import AECEnv

SIDES: dict[str, rb.Side] = {"player_0": "white", "player_1": "black"}
WHITES_REWARD = {"1-0": 1.0, "3/4-1/4": 0.5, "1/2-1/2": 0.0, "1/4-3/4": -0.5, "0-1": -1.0}


class VariantEnv(AECEnv[str, dict[str, Any], Any]):
    """A claim ends the game, and one that is still going after `most_plies` is cut off."""

    def __init__(self, variant: str | rb.Variant = "chess", most_plies: int = 500) -> None:
        self.start, self.most_plies = rb.Game(variant), most_plies
        self.variant = self.start.variant
        self.metadata = {"name": self.variant.name, "render_modes": ["ansi"]}
        self.render_mode = "ansi"
        self.possible_agents = list(SIDES)
        self.action_spaces = {agent: spaces.Discrete(self.variant.action_count) for agent in SIDES}
        self.observation_spaces = {agent: self.space_of_observations() for agent in SIDES}

    def space_of_observations(self) -> spaces.Dict:
        planes = spaces.Box(0, 1e6, self.start.planes().shape, np.float32)
        mask = spaces.Box(0, 1, (self.variant.action_count,), np.int8)
        return spaces.Dict({"observation": planes, "action_mask": mask})

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self.game, self.plies = self.start.copy(), 0
        self.agents = list(SIDES)
        self.rewards = dict.fromkeys(SIDES, 0.0)
        self._cumulative_rewards = dict.fromkeys(SIDES, 0.0)
        self.terminations = dict.fromkeys(SIDES, False)
        self.truncations = dict.fromkeys(SIDES, False)
        self.infos = {agent: {} for agent in SIDES}
        self.select_mover()

    def select_mover(self) -> None:
        self.agent_selection = next(agent for agent in SIDES if SIDES[agent] == self.game.turn)

    def observe(self, agent: str) -> dict[str, Any]:
        mask = self.game.action_mask() & (SIDES[agent] == self.game.turn)
        return {"observation": self.game.planes(), "action_mask": mask.astype(np.int8)}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if action is None or self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self.game.push(self.variant.action_to_move(action))
        self.plies += 1
        claim = self.game.claim()
        if result := self.game.result() or (claim and claim.result):
            self.rewards = {"player_0": WHITES_REWARD[result], "player_1": -WHITES_REWARD[result]}
            self.terminations = dict.fromkeys(SIDES, True)
        elif self.plies == self.most_plies:
            self.truncations = dict.fromkeys(SIDES, True)
        self._accumulate_rewards()
        self.select_mover()

    def render(self) -> str:
        return str(self.game)

    def close(self) -> None:
        """There is nothing to release."""


if __name__ == "__main__":
    env = VariantEnv(sys.argv[1] if len(sys.argv) > 1 else "chess")
    env.reset()
    for agent in env.agent_iter():
        is_over = env.terminations[agent] or env.truncations[agent]
        mask = env.observe(agent)["action_mask"]
        env.step(None if is_over else env.action_space(agent).sample(mask))
    print(env.render(), env.game.pgn(), sep="\n")
