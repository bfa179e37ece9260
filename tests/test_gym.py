import pytest

from minesweeper import MinesweeperError, Move, analyse, new_board

gymnasium = pytest.importorskip("gymnasium")
ID = "minesweeper.gym:Minesweeper-v0"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rules", ["classic", "no-guess", "moving-mines"])
def test_it_passes_check_env(rules):
    from gymnasium.utils.env_checker import check_env

    check_env(gymnasium.make(ID, level="7x5x4", rules=rules).unwrapped)


@pytest.mark.parametrize("seed", range(6))
def test_it_plays_the_board_of_the_same_seed(seed):
    env, board = gymnasium.make(ID, level="expert"), new_board("expert", seed=seed)
    rewards = []
    env.reset(seed=seed)
    while not board.over:
        x, y = analyse(board.position).best
        board.play(Move("expose", (x, y)))
        observation, reward, is_over, _, info = env.step(30 * y + x)
        rewards.append(reward)
        assert (observation.tolist(), is_over) == (board.position.as_rows(), board.over)
    hidden = [int(each < 0) for row in observation.tolist() for each in row]
    assert info["action_mask"].tolist() == env.unwrapped.action_masks().tolist() == hidden
    assert set(info) == {"action_mask", "position", "won"}
    assert info["won"] == board.won
    assert sum(rewards) == pytest.approx(1) if board.won else rewards[-1] == -1


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_it_works_in_a_vector(mode):
    envs = gymnasium.make_vec(ID, 2, mode)
    envs.reset(seed=1)
    for action in range(40):
        observations, _, _, _, info = envs.step([action, action])
    assert observations.shape == (2, 9, 9)
    assert info["position"][1].as_rows() == observations[1].tolist()
    envs.close()


def test_it_renders_and_refuses_a_bad_action():
    text, picture = (gymnasium.make(ID, render_mode=mode) for mode in ("ansi", "rgb_array"))
    for env in text, picture:
        env.reset(seed=1)
    assert text.render().startswith("9x9x10\nHHHHHHHHH\n")
    assert picture.render().shape == (210, 164, 3)
    with pytest.raises(MinesweeperError, match="an action is 0 to 80, not 81"):
        text.step(81)
