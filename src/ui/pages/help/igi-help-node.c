/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pages/help/igi-help-node.h"

#define INLINE "#text em gui key keyseq link"
#define BLOCKS "p list steps terms table figure note"

/* Each list is words between spaces. */
typedef struct
{
  const char *name;
  const char *children;
  const char *attributes;
  const char *required_children;
  const char *required_attributes;
} Element;

static const Element elements[] = {
  { "document", "page", "", "page", "" },
  /* Some builds of itstool write xml:lang without its prefix. */
  { "page", "info title section " BLOCKS, "xmlns xmlns:its xml:lang lang type", "info title",
    "id" },
  { "info", "link desc", "", "desc", "" },
  { "section", "title links " BLOCKS, "", "title", "id" },
  { "links", "", "", "", "type groups" },
  { "title", "#text em", "", "", "" },
  { "desc", "#text", "", "", "" },
  { "p", INLINE, "its:translate", "", "" },
  { "list", "item", "", "item", "" },
  { "steps", "item", "", "item", "" },
  { "terms", "item", "", "item", "" },
  { "item", "title p", "", "p", "" },
  { "table", "tr", "rules", "tr", "" },
  { "tr", "td", "", "td", "" },
  { "td", "p", "", "p", "" },
  { "figure", "desc media", "", "desc media", "" },
  { "media", "p", "width", "p", "type src" },
  { "note", "p", "", "p", "" },
  { "em", "#text", "", "", "" },
  { "gui", "#text", "", "", "" },
  { "key", "#text", "", "", "" },
  { "keyseq", "key", "", "key", "" },
  { "link", "#text", "type group", "", "xref" },
};

static gboolean
lists (const char *list, const char *word)
{
  g_auto (GStrv) words = g_strsplit (list, " ", -1);

  return g_strv_contains ((const char *const *) words, word);
}

static const Element *
element_of (const IgiHelpNode *node)
{
  for (gsize i = 0; i < G_N_ELEMENTS (elements); i++)
    if (igi_help_node_is (node, elements[i].name))
      return &elements[i];
  g_assert_not_reached ();
}

static IgiHelpNode *
add_node (IgiHelpNode *parent, const char *name)
{
  IgiHelpNode *node = g_new0 (IgiHelpNode, 1);

  node->name = g_strdup (name);
  node->attributes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  node->parent = parent;
  if (parent != NULL)
    {
      IgiHelpNode **end = &parent->first_child;

      while (*end != NULL)
        end = &(*end)->next;
      *end = node;
    }
  return node;
}

static void
refuse (GError **error, const IgiHelpNode *node, const char *verb, const char *what)
{
  g_set_error (error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, "<%s> %s %s", node->name,
               verb, what);
}

static void
start_element (GMarkupParseContext *context,
               const char *name,
               const char **keys,
               const char **values,
               gpointer data,
               GError **error)
{
  IgiHelpNode **open = data;
  const Element *element;

  if (!lists (element_of (*open)->children, name))
    {
      refuse (error, *open, "cannot hold", name);
      return;
    }

  *open = add_node (*open, name);
  element = element_of (*open);
  for (int i = 0; keys[i] != NULL; i++)
    {
      if (!lists (element->attributes, keys[i]) && !lists (element->required_attributes, keys[i]))
        {
          refuse (error, *open, "cannot have", keys[i]);
          return;
        }
      g_hash_table_insert ((*open)->attributes, g_strdup (keys[i]), g_strdup (values[i]));
    }
}

static void
end_element (GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
  IgiHelpNode **open = data;
  g_auto (GStrv) children = g_strsplit (element_of (*open)->required_children, " ", -1);
  g_auto (GStrv) attributes = g_strsplit (element_of (*open)->required_attributes, " ", -1);
  const char *missing = NULL;

  for (char **child = children; *child != NULL; child++)
    if (igi_help_node_get_child (*open, *child) == NULL)
      missing = *child;
  for (char **key = attributes; *key != NULL; key++)
    if (igi_help_node_get_attribute (*open, *key) == NULL)
      missing = *key;

  if (missing != NULL)
    refuse (error, *open, "needs", missing);
  *open = (*open)->parent;
}

static void
add_text (
    GMarkupParseContext *context, const char *text, gsize length, gpointer data, GError **error)
{
  IgiHelpNode **open = data;
  g_autofree char *copy = g_strndup (text, length);

  if (lists (element_of (*open)->children, "#text"))
    add_node (*open, "")->text = g_steal_pointer (&copy);
  else if (*g_strstrip (copy) != '\0')
    refuse (error, *open, "cannot hold", "text");
}

IgiHelpNode *
igi_help_node_parse (const char *xml, GError **error)
{
  static const GMarkupParser parser = { start_element, end_element, add_text, NULL, NULL };
  g_autoptr (IgiHelpNode) document = add_node (NULL, "document");
  IgiHelpNode *open = document;
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (
      &parser, G_MARKUP_PREFIX_ERROR_POSITION | G_MARKUP_TREAT_CDATA_AS_TEXT, (gpointer) &open,
      NULL);

  if (!g_markup_parse_context_parse (context, xml, -1, error) ||
      !g_markup_parse_context_end_parse (context, error))
    return NULL;

  if (document->first_child == NULL)
    {
      refuse (error, document, "needs", "page");
      return NULL;
    }
  document->first_child->parent = NULL;
  return g_steal_pointer (&document->first_child);
}

IgiHelpNode *
igi_help_node_load (const char *language, const char *id)
{
  g_autofree char *path = g_strdup_printf (IGI_HELP_RESOURCES "%s/%s.page", language, id);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  IgiHelpNode *page =
      bytes != NULL ? igi_help_node_parse (g_bytes_get_data (bytes, NULL), &error) : NULL;

  if (page == NULL)
    g_error ("%s: %s", path, error->message);
  return page;
}

void
igi_help_node_free (IgiHelpNode *self)
{
  while (self != NULL)
    {
      IgiHelpNode *next = self->next;

      igi_help_node_free (self->first_child);
      g_hash_table_unref (self->attributes);
      g_free (self->name);
      g_free (self->text);
      g_free (self);
      self = next;
    }
}

gboolean
igi_help_node_is (const IgiHelpNode *self, const char *name)
{
  return g_str_equal (self->name, name);
}

const char *
igi_help_node_get_attribute (const IgiHelpNode *self, const char *name)
{
  return g_hash_table_lookup (self->attributes, name);
}

const IgiHelpNode *
igi_help_node_get_child (const IgiHelpNode *self, const char *name)
{
  const IgiHelpNode *child = self->first_child;

  while (child != NULL && !igi_help_node_is (child, name))
    child = child->next;
  return child;
}

static char *
mark_up (const IgiHelpNode *node, const char *inside)
{
  if (igi_help_node_is (node, "em"))
    return g_strdup_printf ("<i>%s</i>", inside);
  if (igi_help_node_is (node, "gui"))
    return g_strdup_printf ("<b>%s</b>", inside);
  if (igi_help_node_is (node, "key"))
    return g_strdup_printf ("<span weight='bold' background='gray' bgalpha='22%%' "
                            "allow_breaks='false'>\u00a0%s\u00a0</span>",
                            inside);
  if (igi_help_node_is (node, "link"))
    return g_strdup_printf ("<a href='%s'>%s</a>", igi_help_node_get_attribute (node, "xref"),
                            inside);
  return g_strdup (inside);
}

static char *
flatten (const IgiHelpNode *node, gboolean markup)
{
  g_autoptr (GString) inside = NULL;

  if (node->text != NULL)
    return markup ? g_markup_escape_text (node->text, -1) : g_strdup (node->text);

  inside = g_string_new (NULL);
  for (const IgiHelpNode *child = node->first_child; child != NULL; child = child->next)
    {
      g_autofree char *part = flatten (child, markup);

      if (child != node->first_child && igi_help_node_is (node, "keyseq"))
        g_string_append_c (inside, '+');
      else if (child != node->first_child && !lists (INLINE, child->name) && child->text == NULL)
        g_string_append (inside, igi_help_node_is (node, "figure") ? " " : ": ");
      g_string_append (inside, part);
    }
  return markup ? mark_up (node, inside->str) : g_strdup (inside->str);
}

static char *
flatten_to_line (const IgiHelpNode *node, gboolean markup)
{
  g_autofree char *text = flatten (node, markup);
  g_auto (GStrv) words =
      g_regex_split_simple ("[ \t\n]+", g_strstrip (text), G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);

  return g_strjoinv (" ", words);
}

char *
igi_help_node_to_text (const IgiHelpNode *self)
{
  return flatten_to_line (self, FALSE);
}

char *
igi_help_node_to_markup (const IgiHelpNode *self)
{
  return flatten_to_line (self, TRUE);
}
