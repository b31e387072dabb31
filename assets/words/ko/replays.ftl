# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

replay-error-empty = 비어 있어요
replay-error-not-a-parcel = Wonky Wheel 리플레이나 링크가 아니에요
replay-error-cut-in-header = 앞부분에서 잘렸어요
replay-error-cut-short = 잘렸어요: { $of }바이트 중 { $bytes }바이트만 있어요

replay-error-damaged-start = 시작 부분이 손상됐어요
replay-error-damaged-code = 손상됐어요: 코드를 읽을 수 없어요
replay-error-damaged-wrong-checksum = 손상됐어요: 체크섬이 틀려요
replay-error-damaged-wrong-size = 손상됐어요: 압축을 푼 크기가 적힌 것과 달라요
replay-error-damaged-added-to = 손상됐어요: 끝에 뭔가 덧붙어 있어요
replay-error-damaged-sections = 섹션이 손상됐어요
replay-error-damaged-header = 헤더가 손상됐어요
replay-error-damaged-track = 트랙 정보가 손상됐어요
replay-error-damaged-carts = 카트 정보가 손상됐어요
replay-error-damaged-inputs = 입력 정보가 손상됐어요
replay-error-damaged-positions = 위치 정보가 손상됐어요
replay-error-damaged-times = 시간 정보가 손상됐어요
replay-error-damaged-scores = 점수 정보가 손상됐어요
replay-error-damaged-checksums = 체크섬이 손상됐어요
replay-error-damaged-end = 끝부분이 손상됐어요

replay-error-too-large = 한도인 { $mebibytes } MiB를 넘어요
replay-error-contents-too-large = 내용이 한도인 { $mebibytes } MiB를 넘어요
replay-error-carts-past-limit = 카트 수가 한도인 1~{ $carts }대를 벗어나요
replay-error-rules-past-limit = 규칙이 한도(예: 1~{ $laps }랩)를 벗어나요
replay-error-too-long = 모든 카트의 시간을 합치면 한도인 { $hours }시간을 넘어요
replay-error-interrupted = 레이스 도중에 트랙이 바뀌었어요

replay-error-track-not-run = 리플레이가 아니라 트랙이에요

replay-error-newer-kind = 이 게임보다 새로운 내용이 있어요. Wonky Wheel을 업데이트하세요
replay-error-newer-format = 형식 버전이 { $version }인데 이 게임은 { $newest }까지 읽어요. Wonky Wheel을 업데이트하세요
replay-error-newer-section = 이 게임이 모르는 섹션이 있어요. Wonky Wheel을 업데이트하세요
replay-error-newer-spec = 이 게임에 없는 요소가 있어요. Wonky Wheel을 업데이트하세요
replay-error-newer-name = 이 게임에 없는 요소("{ $name }")가 있어요. Wonky Wheel을 업데이트하세요
replay-error-newer-physics = 이 게임에 없는 물리 { $physics } 버전이 필요해요. Wonky Wheel을 업데이트하세요
replay-error-newer-track = 더 새로운 버전의 기본 트랙을 써요. Wonky Wheel을 업데이트하세요

replay-error-unsound-track = 트랙에 문제가 있어요: { $problem }
replay-error-forged-track = 트랙이 { $track }인 척하지만 아니에요

replay-error-diverges = { $second }초부터 입력과 기록된 레이스가 맞지 않아요
replay-error-false-time = { $cart }번 카트의 { $lap }랩 종료 기록이 { $claimed }초라는데, 입력대로면 { $found }초예요
replay-error-unearned-time = { $cart }번 카트의 { $lap }랩 종료 기록이 { $claimed }초라는데, 입력대로면 기록이 없어요
replay-error-missing-time = { $cart }번 카트의 { $lap }랩 종료 기록이 없다는데, 입력대로면 { $found }초예요
replay-error-false-positions-or-scores = 기록된 위치나 점수가 입력과 맞지 않아요

match-error-no-room = 이 트랙에는 카트가 { $carts }대가 아니라 { $room }대까지 들어가요
match-error-rules-not-offered = 이 트랙에는 { $wanted } 규칙이 없어요. { $usual } 규칙을 쓰세요
match-error-bad-roster = 경기에는 카트 1~{ $carts }대가 필요하고, 각각 자기 자리와 짧은 이름이 있어야 해요
match-error-no-such-class = 물리 { $physics } 버전에는 { $class } 등급이 없어요
match-error-no-such-cart = 물리 { $physics } 버전에는 { $cart } 카트가 없어요
match-error-bad-start = 출발이 너무 빠르거나 맵 밖이에요
match-error-unknown-physics = 이 게임에는 물리 { $physics } 버전이 없어요
match-error-unknown-id = 튜닝에 알 수 없는 "{ $id }" 항목이 있어요
match-error-not-in-setup = 튜닝의 { $knob } 항목은 이 구성에 없어요
match-error-out-of-range = 튜닝의 { $knob } 값({ $value })이 { $low }~{ $high } 범위를 벗어나요

verdict-other-setup = 표준 핸들링으로 달리지 않았어요
verdict-other-start = 그리드에서 카운트다운으로 출발하지 않았어요
verdict-slowed = 느린 속도로 플레이했어요
verdict-helped = 조향 보조를 켜고 달렸어요
verdict-lookalike = 기본 트랙과 이름만 같은 다른 트랙이에요
verdict-retuned = 게임의 기본 튜닝이 아니에요
verdict-unknown-physics = 물리 { $physics } 버전으로 만들었는데 지금은 { $current } 버전이에요
