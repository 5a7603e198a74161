# Rensa needs Go and make. Each target installs the system packages it lacks,
# saying so first; with RENSA_INSTALL=no it only prints the command.

ifndef VERSION
VERSION := $(shell packaging/version.sh)
endif
BINARY := rensa$(shell go env GOEXE)
ARGS ?=

export CGO_ENABLED := 1

.PHONY: build run test bench lint pictures dist-linux dist-windows dist-macos check-strength check-online check-release clean sdl

build: sdl
	go build -ldflags "-X rensa/cli.version=$(VERSION)" -o $(BINARY) .

# For example: make run ARGS="play --p2 cpu:3"
run: build
	./$(BINARY) $(ARGS)

# One package more than there are cores, because e2e spends most of its time waiting on games.
test: sdl
	@packaging/deps.sh test
	go test -p $$(($$(getconf _NPROCESSORS_ONLN) + 1)) ./...

bench: sdl
	go test -p 1 -run '^$$' -bench . -benchmem ./...

lint: sdl
	@.ci/lint

# The pictures in the READMEs and the manual.
pictures: build
	./$(BINARY) screenshot --rules tsu --p1 cpu:5 --p2 cpu:4 --seed 2 --tick 2195 docs/images/versus.png
	./$(BINARY) screenshot --rules tsu --p1 cpu:5 --p2 cpu:4 --seed 2 --tick 2195 --lang ja docs/images/versus-ja.png
	./$(BINARY) screenshot --game tetro,puyo,puyo,tetro --p1 cpu:2 --p2 cpu:4 --p3 cpu:2 --p4 cpu:2 --teams 1,1,2,2 --dial 3,3,little,3 \
		--stage harbour --seed 2 --tick 1500 --size 960x540 docs/images/four.png
	./$(BINARY) screenshot --rules fever --p1 cpu:3 --p2 cpu:3 --seed 1 --tick 3200 --size 960x540 docs/images/fever.png
	./$(BINARY) screenshot --mode swap --p1 cpu:3 --p2 cpu:4 --stage harbour --seed 1 --tick 1750 --size 960x540 docs/images/swap.png
	./$(BINARY) screenshot --mode boss --boss gekka --game tetro,puyo,puyo --p1 cpu:2 --p2 cpu:3 --p3 random --dial 3,3,little \
		--tick 1750 --size 960x540 docs/images/boss.png
	./$(BINARY) screenshot --screen school-midway --size 960x540 docs/images/school.png
	./$(BINARY) screenshot --screen review --size 960x540 docs/images/review.png
	./$(BINARY) screenshot --screen map --size 960x540 docs/images/adventure.png
	./$(BINARY) screenshot --screen versus-four --size 960x540 docs/images/lineup.png
	./$(BINARY) screenshot --game drill --p1 cpu:4 --p2 cpu:3 --seed 3 --tick 1500 --size 640x360 docs/images/drill.png

dist-linux dist-windows dist-macos: dist-%: sdl
	packaging/dist.sh $* $(VERSION)

# Plays the CPUs against each other for long enough to judge their strength and the games' balance.
# Fewer ROUNDS are quicker, but may miss a threshold by chance; see docs/performance.md.
ROUNDS ?= 100
LONG_TEST := go test -count 1 -timeout 0 -v

check-strength: sdl
	$(LONG_TEST) ./logic/cpu/puyobot -run 'EachLevel|Novice|StylesDiffer|LandWhereMeant$$' -rounds $(ROUNDS) -seed 900000
	$(LONG_TEST) ./logic/cpu/puyobot -run 'ReachFever|SeedsWhole|NoBuild|EveryShapeLands' -rounds $(ROUNDS) -seed 900000
	$(LONG_TEST) ./logic/cpu/tetrobot -run 'EachLevel|Pace|BetweenEquals' -rounds $(ROUNDS)
	$(LONG_TEST) ./logic/cpu/drillbot -run Tuning -rounds $(ROUNDS)
	$(LONG_TEST) ./logic/cpu -run Child -rounds $(ROUNDS) -seed 700000
	$(LONG_TEST) ./logic/cpu -run MeasureSwap -swap-duels cpu:2/cpu:1,cpu:3/cpu:2,cpu:4/cpu:3,cpu:5/cpu:4 -swap-rounds $$((($(ROUNDS) + 1) / 2))
	$(LONG_TEST) ./logic/cpu -run Balance -fights $(ROUNDS) -seed 900000
	$(LONG_TEST) ./logic/match -run NeitherGame -mixed $$((2 * $(ROUNDS)))
	$(LONG_TEST) ./logic/app -run BuildsEachForm -hinted-games $$((($(ROUNDS) + 19) / 20))
	$(LONG_TEST) ./logic/adventure -run Harder -rounds $$((($(ROUNDS) + 1) / 2)) -seed 900000
	$(LONG_TEST) ./logic/review/puyocoach -rounds $(ROUNDS) -seed 900000
	$(LONG_TEST) ./logic/review/tetrocoach -run 'EveryLoss|Planted|Strong|WinsMore' -rounds $(ROUNDS) -seed 910000
	$(LONG_TEST) ./logic/review/tetrocoach -run 'Spoiled|EveryMove' -rounds $$(((2 * $(ROUNDS) + 4) / 5)) -seed 910000
	$(LONG_TEST) ./logic/review/fevercoach -rounds $$((($(ROUNDS) + 1) / 2)) -seed 900000
	$(LONG_TEST) ./logic/review/chance -run 'Calibration|Missed|ScoutFinds' -rounds $(ROUNDS)
	$(LONG_TEST) ./logic/review/chance -run Brier -rounds $$((3 * $(ROUNDS)))

# Plays across imaginary routers, in network namespaces, which only root can make.
check-online: sdl
	@packaging/deps.sh test check-online
	go test -tags routers -count 1 -parallel 8 -v ./e2e -run 'TestRouter|TestTwoWindows'

# Builds the Linux and Windows packages and plays them; see docs/releasing.md.
check-release: dist-linux dist-windows
	@packaging/deps.sh test check-release
	go test -tags release -count 1 -timeout 30m -v ./e2e/release -release $(VERSION)

clean:
	rm -rf $(BINARY) build dist

sdl:
	@command -v go >/dev/null || { echo "Go is missing: see https://go.dev/doc/install" >&2; exit 1; }
	@packaging/deps.sh build
	@[ "$$(go list -f '{{.Stale}}' github.com/veandco/go-sdl2/sdl)" = false ] || \
		echo "The first build compiles the SDL bindings and takes a few minutes. Later ones take seconds."
