<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/igisoro">
    <file>style.css</file>
    <file preprocess="xml-stripblanks">board/igi-board-view.ui</file>
    <file preprocess="xml-stripblanks">board/igi-seat.ui</file>
    <file preprocess="xml-stripblanks">igi-window.ui</file>
    <file preprocess="xml-stripblanks">pages/class/igi-class-page.ui</file>
    <file preprocess="xml-stripblanks">pages/class/igi-games-view.ui</file>
    <file preprocess="xml-stripblanks">pages/class/igi-progress-dialog.ui</file>
    <file preprocess="xml-stripblanks">pages/class/igi-register-view.ui</file>
    <file preprocess="xml-stripblanks">pages/course/igi-course-page.ui</file>
    <file preprocess="xml-stripblanks">pages/course/igi-learners-dialog.ui</file>
    <file preprocess="xml-stripblanks">pages/course/igi-stone.ui</file>
    <file preprocess="xml-stripblanks">pages/home/igi-home-page.ui</file>
    <file preprocess="xml-stripblanks">pages/lesson/igi-lesson-page.ui</file>
    <file preprocess="xml-stripblanks">pages/library/igi-library-page.ui</file>
    <file preprocess="xml-stripblanks">pages/library/igi-library-row.ui</file>
    <file preprocess="xml-stripblanks">pages/new-game/igi-new-game-dialog.ui</file>
    <file preprocess="xml-stripblanks">pages/online/igi-hosting-bar.ui</file>
    <file preprocess="xml-stripblanks">pages/online/igi-online-page.ui</file>
    <file preprocess="xml-stripblanks">pages/online/igi-online-rules-dialog.ui</file>
    <file preprocess="xml-stripblanks">pages/online/igi-pairing-page.ui</file>
    <file preprocess="xml-stripblanks">pages/online/igi-share-page.ui</file>
    <file preprocess="xml-stripblanks">pages/play/igi-game-page.ui</file>
    <file preprocess="xml-stripblanks">pages/play/igi-opponent-bar.ui</file>
    <file preprocess="xml-stripblanks">pages/play/igi-result-bar.ui</file>
    <file preprocess="xml-stripblanks">pages/play/igi-warning-bar.ui</file>
    <file preprocess="xml-stripblanks">pages/play/igi-watch-page.ui</file>
    <file preprocess="xml-stripblanks">pages/preferences/igi-preferences-dialog.ui</file>
    <file preprocess="xml-stripblanks">pages/puzzles/igi-puzzles-page.ui</file>
    <file preprocess="xml-stripblanks">pages/review/igi-moments-page.ui</file>
    <file preprocess="xml-stripblanks">pages/setup/igi-kuvuna-entry.ui</file>
    <file preprocess="xml-stripblanks">pages/setup/igi-setup-page.ui</file>
    <file preprocess="xml-stripblanks">pages/study/igi-editor-page.ui</file>
    <file preprocess="xml-stripblanks">pages/study/igi-editor-rules-dialog.ui</file>
    <file preprocess="xml-stripblanks">pages/study/igi-engine-pane.ui</file>
    <file preprocess="xml-stripblanks">pages/study/igi-study-page.ui</file>
    <file preprocess="xml-stripblanks">print/igi-print-dialog.ui</file>
    <file preprocess="xml-stripblanks">widgets/igi-arranger.ui</file>
    <file preprocess="xml-stripblanks">widgets/igi-clock-chooser.ui</file>
    <file preprocess="xml-stripblanks">widgets/igi-exercise-view.ui</file>
    <file preprocess="xml-stripblanks">widgets/igi-main-menu.ui</file>
    <file preprocess="xml-stripblanks">widgets/igi-move-list.ui</file>
    <file preprocess="xml-stripblanks">widgets/igi-names-dialog.ui</file>
    <file preprocess="xml-stripblanks">widgets/igi-reveal-view.ui</file>
    <file preprocess="xml-stripblanks">widgets/igi-rules-group.ui</file>
    <file preprocess="xml-stripblanks">widgets/igi-terms-group.ui</file>
    <file preprocess="xml-stripblanks">widgets/igi-tile.ui</file>
    <file alias="icons/scalable/apps/igi-app.svg">icons/app.svg</file>
    <file alias="icons/scalable/actions/igi-hint-symbolic.svg">icons/hint-symbolic.svg</file>
    <file alias="icons/scalable/actions/igi-cow.svg">icons/cow.svg</file>
    <file alias="images/imigongo.svg">icons/imigongo.svg</file>
  </gresource>
</gresources>
