<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/igisoro">
    <file>style.css</file>
    <file preprocess="xml-stripblanks">analysis/igi-analysis-page.ui</file>
    <file preprocess="xml-stripblanks">board/igi-seat.ui</file>
    <file preprocess="xml-stripblanks">board/igi-table.ui</file>
    <file preprocess="xml-stripblanks">course/igi-course-page.ui</file>
    <file preprocess="xml-stripblanks">course/igi-learners-dialog.ui</file>
    <file preprocess="xml-stripblanks">editor/igi-editor-page.ui</file>
    <file preprocess="xml-stripblanks">editor/igi-editor-play-dialog.ui</file>
    <file preprocess="xml-stripblanks">editor/igi-editor-rules-dialog.ui</file>
    <file preprocess="xml-stripblanks">home/igi-home-page.ui</file>
    <file preprocess="xml-stripblanks">igi-window.ui</file>
    <file preprocess="xml-stripblanks">lesson/igi-lesson-page.ui</file>
    <file preprocess="xml-stripblanks">library/igi-library-page.ui</file>
    <file preprocess="xml-stripblanks">library/igi-library-row.ui</file>
    <file preprocess="xml-stripblanks">new-game/igi-new-game-dialog.ui</file>
    <file preprocess="xml-stripblanks">online/igi-hosting-bar.ui</file>
    <file preprocess="xml-stripblanks">online/igi-mirror-page.ui</file>
    <file preprocess="xml-stripblanks">online/igi-online-page.ui</file>
    <file preprocess="xml-stripblanks">online/igi-online-rules-dialog.ui</file>
    <file preprocess="xml-stripblanks">online/igi-pairing-page.ui</file>
    <file preprocess="xml-stripblanks">online/igi-share-page.ui</file>
    <file preprocess="xml-stripblanks">play/igi-game-page.ui</file>
    <file preprocess="xml-stripblanks">play/igi-opponent-bar.ui</file>
    <file preprocess="xml-stripblanks">preferences/igi-preferences-dialog.ui</file>
    <file preprocess="xml-stripblanks">puzzles/igi-puzzles-page.ui</file>
    <file preprocess="xml-stripblanks">review/igi-review-page.ui</file>
    <file preprocess="xml-stripblanks">setup/igi-handicap-dialog.ui</file>
    <file preprocess="xml-stripblanks">setup/igi-setup-page.ui</file>
    <file preprocess="xml-stripblanks">widgets/igi-arranger.ui</file>
    <file preprocess="xml-stripblanks">widgets/igi-exercise-view.ui</file>
    <file preprocess="xml-stripblanks">widgets/igi-main-menu.ui</file>
    <file preprocess="xml-stripblanks">widgets/igi-move-list.ui</file>
    <file preprocess="xml-stripblanks">widgets/igi-rules-group.ui</file>
    <file preprocess="xml-stripblanks">widgets/igi-seeds-group.ui</file>
    <file preprocess="xml-stripblanks">widgets/igi-tile.ui</file>
    <file alias="icons/scalable/apps/igi-app.svg">icons/app.svg</file>
    <file alias="icons/scalable/actions/igi-hint-symbolic.svg">icons/hint-symbolic.svg</file>
    <file alias="images/imigongo.svg">icons/imigongo.svg</file>
  </gresource>
</gresources>
