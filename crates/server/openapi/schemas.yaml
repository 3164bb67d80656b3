components:
  securitySchemes:
    bearer: {type: http, scheme: bearer}
    cookie: {type: apiKey, in: cookie, name: hamle_token}
  schemas:
    Problem:
      type: object
      required: [title, status, code, detail]
      properties:
        title: {type: string}
        status: {type: integer}
        code: {type: string}
        detail: {type: string}
        line: {type: [integer, 'null']}
        column: {type: integer}
        cause: {type: string}
    Request:
      type: object
      properties:
        lang: {enum: ['en', 'tr']}
        seed: {type: integer}
    Notation: {enum: ['r4c2', 'b4']}
    Level: {enum: ['easy', 'medium', 'hard', 'expert', 'extreme']}
    Target: {enum: ['on', 'off']}
    Mode: {enum: ['21', 'count', 'limit', 'heaps']}
    Opponent: {enum: ['easy', 'medium', 'hard', 'friend', 'online']}
    Lamps: {type: array, items: {type: array, items: {type: integer}}, description: 'Cells as x and y, from the bottom left'}
    SudokuRequest:
      description: One puzzle in any format that the command line reads. `entries` is a grid of the player's digits, and `marks` has each cell's pencil marks, which count only if every empty cell has some.
      allOf: [{$ref: '#/components/schemas/Request'}]
      type: object
      required: [puzzle]
      properties:
        puzzle: {type: string}
        encoding: {enum: ['base64']}
        entries: {type: string}
        marks: {type: array, items: {type: array, items: {type: integer}}}
        cells: {$ref: '#/components/schemas/Notation'}
        size: {type: integer, description: '4, 6, 9, 12 or 16'}
        pick: {type: integer}
        classic: {type: boolean}
        hex: {type: boolean}
    SudokuWish:
      allOf: [{$ref: '#/components/schemas/Request'}]
      type: object
      properties:
        size: {type: integer, description: '4, 6, 9, 12 or 16'}
        level: {$ref: '#/components/schemas/Level'}
        rating: {type: string}
        technique: {type: string}
        symmetry: {type: string}
        cells: {$ref: '#/components/schemas/Notation'}
    Position:
      type: object
      required: [puzzle, entries, marks]
      properties:
        puzzle: {type: string}
        entries: {type: string}
        marks: {type: array, items: {type: array, items: {type: integer}}}
        warnings: {type: array, items: {type: string}}
    Place:
      type: object
      required: [row, col]
      properties:
        row: {type: integer}
        col: {type: integer}
    Mark:
      allOf: [{$ref: '#/components/schemas/Place'}]
      type: object
      required: [digit]
      properties:
        digit: {type: integer}
    Unit:
      type: object
      required: [kind, number]
      properties:
        kind: {enum: ['row', 'column', 'box']}
        number: {type: integer}
    Link:
      type: object
      required: [from, to, strong]
      properties:
        from: {$ref: '#/components/schemas/Mark'}
        to: {$ref: '#/components/schemas/Mark'}
        strong: {type: boolean}
    Slip:
      allOf: [{$ref: '#/components/schemas/Place'}]
      type: object
      required: [kind]
      properties:
        kind: {enum: ['wrong-entry', 'erased-candidate']}
        digit: {type: integer}
    Clash:
      type: object
      required: [digit, cells, unit]
      properties:
        digit: {type: integer}
        cells: {type: array, items: {$ref: '#/components/schemas/Place'}}
        unit: {$ref: '#/components/schemas/Unit'}
    Step:
      type: object
      required: [technique, placements, eliminations, text, cells, units, candidates, links]
      properties:
        technique: {type: string}
        placements: {type: array, items: {$ref: '#/components/schemas/Mark'}}
        eliminations: {type: array, items: {$ref: '#/components/schemas/Mark'}}
        text: {type: string}
        cells: {type: array, items: {$ref: '#/components/schemas/Place'}}
        units: {type: array, items: {$ref: '#/components/schemas/Unit'}}
        candidates: {type: array, items: {$ref: '#/components/schemas/Mark'}}
        links: {type: array, items: {$ref: '#/components/schemas/Link'}}
        then: {$ref: '#/components/schemas/Mark'}
    Solved:
      type: object
      required: [status, solution]
      properties:
        status: {enum: ['unique', 'none', 'multiple', 'solved']}
        solution: {type: [string, 'null']}
        remark: {type: string}
    Counted:
      type: object
      required: [status, count]
      properties:
        status: {enum: ['exact', 'at-limit']}
        count: {type: integer}
        remark: {type: string}
    Rated:
      type: object
      required: [status, puzzle, rating, level, hardest]
      properties:
        status: {enum: ['rated', 'beyond', 'at-least', 'none', 'multiple']}
        puzzle: {type: string}
        rating: {type: [number, 'null']}
        level: {oneOf: [{$ref: '#/components/schemas/Level'}, {type: 'null'}]}
        hardest: {type: [string, 'null']}
    Checked:
      type: object
      required: [status, text, clashes, repairs, swaps, advice, complete, solutions, differences, mistakes]
      properties:
        status: {enum: ['unique', 'none', 'multiple']}
        text: {type: string}
        clashes: {type: array, items: {$ref: '#/components/schemas/Clash'}}
        repairs: {type: array, items: {$ref: '#/components/schemas/Mark'}}
        swaps: {type: array, items: {type: array, items: {$ref: '#/components/schemas/Place'}}}
        advice: {type: array, items: {type: string}}
        complete: {type: boolean}
        solutions: {type: array, items: {type: string}}
        differences: {type: array, items: {$ref: '#/components/schemas/Place'}}
        mistakes: {type: array, items: {$ref: '#/components/schemas/Slip'}}
    Hint:
      type: object
      required: [status, depth, text, stages]
      properties:
        status: {enum: ['hint', 'mistake', 'solved', 'none', 'multiple']}
        depth: {type: integer}
        text: {type: string}
        stages: {type: array, items: {type: string}}
        unit: {$ref: '#/components/schemas/Unit'}
        technique: {type: string}
        step: {$ref: '#/components/schemas/Step'}
        mistakes: {type: array, items: {$ref: '#/components/schemas/Slip'}}
    Steps:
      type: object
      required: [status, steps, text]
      properties:
        status: {type: string}
        steps: {type: array, items: {$ref: '#/components/schemas/Step'}}
        text: {type: string}
        solution: {type: [string, 'null']}
    SudokuLesson:
      type: object
      required: [id, name, lesson, example]
      properties:
        id: {type: string}
        name: {type: string}
        lesson: {type: string}
        example: {type: object, required: [position, step], properties: {position: {type: string}, step: {$ref: '#/components/schemas/Step'}}}
    Generated:
      type: object
      required: [status, puzzle, solution, clues]
      properties:
        status: {type: string}
        puzzle: {type: string}
        solution: {type: string}
        clues: {type: integer}
        rating: {type: number}
        level: {$ref: '#/components/schemas/Level'}
        hardest: {type: string}
        position: {type: string}
    LambadaRequest:
      description: A .gir file, a text picture or a PBM image; or a `size` such as 9x8 on which every lamp must flip. The encoding also holds for `answer`.
      allOf: [{$ref: '#/components/schemas/Request'}]
      type: object
      properties:
        puzzle: {type: string}
        encoding: {enum: ['base64']}
        size: {type: string}
        target: {$ref: '#/components/schemas/Target'}
    LambadaWish:
      allOf: [{$ref: '#/components/schemas/Request'}]
      type: object
      properties:
        size: {type: string}
        target: {$ref: '#/components/schemas/Target'}
        presses: {type: integer}
        unsolvable: {type: boolean}
    Board:
      type: object
      required: [width, height, target, lit]
      properties:
        width: {type: integer}
        height: {type: integer}
        target: {$ref: '#/components/schemas/Target'}
        lit: {$ref: '#/components/schemas/Lamps'}
        seed: {type: integer}
        warnings: {type: array, items: {type: string}}
    Presses:
      type: object
      required: [status, count, presses, nullity]
      properties:
        status: {enum: ['minimal', 'best-found', 'unsolvable']}
        count: {type: [integer, 'null']}
        presses: {$ref: '#/components/schemas/Lamps'}
        nullity: {type: integer}
        witness: {$ref: '#/components/schemas/Lamps'}
    LambadaHint:
      type: object
      required: [left, press, stages]
      properties:
        left: {type: [integer, 'null']}
        press: {oneOf: [{type: array, items: {type: integer}}, {type: 'null'}]}
        stages: {type: array, items: {type: string}}
    Judgement:
      type: object
      required: [verdict, score, minimum, count, text]
      properties:
        verdict: {enum: ['optimal', 'valid', 'wrong', 'malformed']}
        score: {type: number}
        minimum: {type: [integer, 'null']}
        count: {type: [integer, 'null']}
        lamps_left: {$ref: '#/components/schemas/Lamps'}
        slips: {type: array, items: {type: string}}
        text: {type: string}
    NimRequest:
      allOf: [{$ref: '#/components/schemas/Request'}]
      type: object
      properties:
        heaps: {type: array, items: {type: integer}}
        limit: {type: integer}
        takes: {type: array, items: {type: integer}}
        misere: {type: boolean}
    Take:
      type: object
      required: [heap, take]
      properties:
        heap: {type: integer}
        take: {type: integer}
    Analysis:
      type: object
      required: [winner, winning_moves, advice, text]
      properties:
        winner: {enum: ['mover', 'opponent']}
        winning_moves: {type: array, items: {$ref: '#/components/schemas/Take'}}
        advice: {oneOf: [{$ref: '#/components/schemas/Take'}, {type: 'null'}]}
        text: {type: string}
    Table:
      type: object
      required: [grundy, lost, period, preperiod, text]
      properties:
        grundy: {type: array, items: {type: integer}}
        lost: {type: array, items: {type: integer}}
        period: {type: [integer, 'null']}
        preperiod: {type: [integer, 'null']}
        text: {type: string}
    Mistake:
      type: object
      required: [ply, heaps, played, better, decisive, text]
      properties:
        ply: {type: integer}
        heaps: {type: array, items: {type: integer}}
        played: {$ref: '#/components/schemas/Take'}
        better: {type: array, items: {$ref: '#/components/schemas/Take'}}
        decisive: {type: boolean}
        text: {type: string}
    Review:
      type: object
      required: [mistakes, text]
      properties:
        mistakes: {type: array, items: {$ref: '#/components/schemas/Mistake'}}
        text: {type: string}
    Game:
      description: The start, and the moves since.
      type: object
      required: [mode, heaps, limit, takes, misere, opponent, opponent_first, seed, moves]
      properties:
        mode: {$ref: '#/components/schemas/Mode'}
        heaps: {type: array, items: {type: integer}}
        limit: {type: [integer, 'null']}
        takes: {oneOf: [{type: array, items: {type: integer}}, {type: 'null'}]}
        misere: {type: boolean}
        opponent: {$ref: '#/components/schemas/Opponent'}
        opponent_first: {type: boolean}
        seed: {type: integer}
        moves: {type: array, items: {$ref: '#/components/schemas/Take'}}
    GameRequest:
      allOf: [{$ref: '#/components/schemas/Request'}]
      type: object
      required: [game]
      properties:
        game: {$ref: '#/components/schemas/Game'}
    Side: {enum: ['you', 'bot', 'opponent', 'first', 'second']}
    View:
      type: object
      required: [game, heaps, to_move, winner, rules, recent, text, review]
      properties:
        game: {$ref: '#/components/schemas/Game'}
        heaps: {type: array, items: {type: integer}}
        to_move: {oneOf: [{$ref: '#/components/schemas/Side'}, {type: 'null'}]}
        winner: {oneOf: [{$ref: '#/components/schemas/Side'}, {type: 'null'}]}
        rules: {type: string}
        recent: {type: array, items: {type: string}}
        text: {type: string}
        review: {oneOf: [{$ref: '#/components/schemas/Review'}, {type: 'null'}]}
    LessonPage:
      type: object
      required: [text, view]
      properties:
        text: {type: string}
        view: {$ref: '#/components/schemas/View'}
    NimLesson:
      type: object
      required: [id, title, pages, summary]
      properties:
        id: {type: string}
        title: {type: string}
        pages: {type: array, items: {$ref: '#/components/schemas/LessonPage'}}
        summary: {type: string}
    SheetRequest:
      allOf: [{$ref: '#/components/schemas/Request'}]
      type: object
      properties:
        cells: {$ref: '#/components/schemas/Notation'}
        pupils: {type: integer, maximum: 60}
        count: {type: integer, maximum: 12}
        per_page: {type: integer}
        title: {type: string}
        paper: {enum: ['a4', 'letter']}
        format: {enum: ['pdf', 'svg', 'preview']}
        part: {enum: ['all', 'sheets', 'key']}
    Preview:
      type: object
      required: [sheet, key, warnings]
      properties:
        sheet: {type: string}
        key: {type: string}
        warnings: {type: array, items: {type: string}}
    Standing:
      type: object
      required: [name, rating, provisional, games_played]
      properties:
        name: {type: string}
        rating: {type: number}
        provisional: {type: boolean}
        games_played: {type: integer}
    Profile:
      allOf: [{$ref: '#/components/schemas/Standing'}]
      type: object
      required: [game, queued]
      properties:
        game: {type: [string, 'null']}
        queued: {type: boolean}
    RatingChange:
      type: object
      required: [before, after]
      properties:
        before: {type: number}
        after: {type: number}
    RatingPoint:
      allOf: [{$ref: '#/components/schemas/RatingChange'}]
      type: object
      required: [game]
      properties:
        game: {type: string}
    History:
      type: object
      required: [games, ratings]
      properties:
        games: {type: array, items: {$ref: '#/components/schemas/Snapshot'}}
        ratings: {type: array, items: {$ref: '#/components/schemas/RatingPoint'}}
    Snapshot:
      description: The fields from `mode` on appear once both players are ready.
      type: object
      required: [id, status, version, rated, created_at, players, ready, expires_ms, finish]
      properties:
        id: {type: string}
        status: {enum: ['waiting', 'playing', 'finished', 'aborted']}
        version: {type: integer}
        rated: {type: boolean}
        created_at: {type: integer}
        players: {type: array, items: {type: string}}
        ready: {type: array, items: {type: string}}
        expires_ms: {type: [integer, 'null']}
        finish: {oneOf: [{enum: ['last-stone', 'time', 'resignation', 'absence', 'outage']}, {type: 'null'}]}
        mode: {$ref: '#/components/schemas/Mode'}
        start: {type: array, items: {type: integer}}
        heaps: {type: array, items: {type: integer}}
        limit: {type: [integer, 'null']}
        misere: {type: boolean}
        first: {type: string}
        moves: {type: array, items: {$ref: '#/components/schemas/Take'}}
        to_move: {type: [string, 'null']}
        winner: {type: [string, 'null']}
        clocks_ms: {type: object, additionalProperties: {type: integer}}
        ratings: {type: [object, 'null'], additionalProperties: {$ref: '#/components/schemas/RatingChange'}}
        view: {$ref: '#/components/schemas/View'}
