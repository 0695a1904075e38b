from bot.chat.flood import BURST, Admission, FloodGuard

NOW = 1_800_000_000


def spent():
    guard = FloodGuard()
    assert {guard.admit("alice", 1, NOW) for _ in range(BURST)} == {Admission.ALLOWED}
    return guard


def test_past_the_burst_a_player_is_told_once_and_nobody_else_is_slowed():
    guard = spent()

    assert [guard.admit("alice", 1, NOW) for _ in range(2)] == [Admission.REFUSED, Admission.REFUSED_AGAIN]
    assert guard.admit("bob", 1, NOW) is Admission.ALLOWED


def test_refused_requests_do_not_lengthen_the_wait():
    guard = spent()
    for _ in range(100):
        guard.admit("alice", 1, NOW)

    assert [guard.admit("alice", 1, NOW + 1) for _ in range(2)] == [
        Admission.ALLOWED,
        Admission.REFUSED_AGAIN,
    ]


def test_heavy_work_waits_longer():
    guard = spent()

    assert [guard.admit("alice", 5, NOW + wait) for wait in (4, 5)] == [Admission.REFUSED, Admission.ALLOWED]


def test_a_clock_set_back_locks_nobody_out():
    assert spent().admit("alice", 1, NOW - 3600) is Admission.ALLOWED
