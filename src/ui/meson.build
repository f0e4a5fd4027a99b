subdir('board')
subdir('help')

ui_sources = files(
  'about/igi-about.c',
  'analysis/igi-analysis-page.c',
  'board/igi-playback.c',
  'board/igi-preview.c',
  'board/igi-seat.c',
  'board/igi-seating.c',
  'board/igi-table-actions.c',
  'board/igi-table-aids.c',
  'board/igi-table-choice.c',
  'board/igi-table-input.c',
  'board/igi-table-sowing.c',
  'board/igi-table.c',
  'board/igi-words.c',
  'course/igi-course-page.c',
  'course/igi-learners-dialog.c',
  'editor/igi-editor-page.c',
  'editor/igi-editor-play-dialog.c',
  'editor/igi-editor-rules-dialog.c',
  'home/igi-home-page.c',
  'igi-application-games.c',
  'igi-application.c',
  'igi-classroom.c',
  'igi-language.c',
  'igi-launch.c',
  'igi-window-coach.c',
  'igi-window-files.c',
  'igi-window-games.c',
  'igi-window-learn.c',
  'igi-window-pages.c',
  'igi-window-play.c',
  'igi-window-setup.c',
  'igi-window.c',
  'lesson/igi-lesson-page.c',
  'library/igi-library-page.c',
  'library/igi-library-row.c',
  'library/igi-record-card.c',
  'new-game/igi-new-game-dialog.c',
  'play/igi-game-page-actions.c',
  'play/igi-game-page-coach.c',
  'play/igi-game-page.c',
  'preferences/igi-preferences-dialog.c',
  'puzzles/igi-puzzles-page.c',
  'review/igi-chances-graph.c',
  'review/igi-review-page.c',
  'setup/igi-handicap-dialog.c',
  'setup/igi-setup-page.c',
  'shortcuts/igi-shortcuts-dialog.c',
  'widgets/igi-announce.c',
  'widgets/igi-arranger.c',
  'widgets/igi-exercise-view.c',
  'widgets/igi-grades.c',
  'widgets/igi-main-menu.c',
  'widgets/igi-move-list.c',
  'widgets/igi-players.c',
  'widgets/igi-rules-group.c',
  'widgets/igi-stars.c',
  'widgets/igi-tile.c',
)

ui_resources = gnome.compile_resources(
  'igi-resources',
  'igisoro.gresource.xml',
  source_dir: meson.project_source_root() / 'data',
  c_name: 'igi',
)

ui_deps = [store_dep, game_dep, gtk_dep, adwaita_dep, math_dep]

# Linked whole: nothing refers to the resources, which register themselves.
ui_dep = declare_dependency(
  link_whole: static_library(
    'igi-ui',
    board_sources,
    help_sources,
    ui_sources,
    ui_resources,
    sounds_resources,
    dependencies: ui_deps,
  ),
  dependencies: ui_deps,
)

app = executable('igisoro', 'main.c', dependencies: ui_dep, install: true)
alias_target('app', app, catalogues, compiled_schema, private_locale)
