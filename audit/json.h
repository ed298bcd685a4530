// Reads JSON, and strategies in braces. It refuses whatever another program might read otherwise.
#pragma once
#include <fstream>
#include <set>
#include <sstream>

#include "game.h"

inline int wholeNumber(const std::string& text) {
  require(!text.empty() && text.size() < 10 &&
              text.find_first_not_of("0123456789") == std::string::npos,
          "Not a whole number: " + text);
  return std::stoi(text);
}

struct Json {
  // A word stands without quotes: a number, null, or a code in braces.
  enum class Kind { word, string, array, object };
  using Names = std::set<std::string>;

  Kind kind = Kind::word;
  std::string key, text;
  std::vector<Json> items;  // Of an array, or of an object, where each has its key.

  const std::string& word() const { return as(Kind::word, "a word or a number").text; }
  const std::string& string() const { return as(Kind::string, "a string").text; }
  const std::vector<Json>& array() const { return as(Kind::array, "an array").items; }
  const std::vector<Json>& fields() const { return as(Kind::object, "an object").items; }
  int number() const { return wholeNumber(word()); }

  const Json* find(const std::string& name) const {
    const auto item = std::find_if(fields().begin(), fields().end(),
                                   [&](const Json& field) { return field.key == name; });
    return item == fields().end() ? nullptr : &*item;
  }
  const Json& operator[](const std::string& name) const {
    require(find(name), "A field is missing: " + name);
    return *find(name);
  }

  // A field that is not known might change what is claimed. The caller reads the first kind of
  // field. Remarks are known to claim nothing, and may hold no fields of their own.
  void allowOnly(const Names& read, const Names& remarks = {}) const {
    for (const Json& field : fields())
      if (remarks.count(field.key))
        require(field.items.empty(), "Expected a plain value: " + field.key);
      else
        require(read.count(field.key), "Unknown field: " + field.key);
  }

 private:
  const Json& as(Kind wanted, const char* name) const {
    require(kind == wanted, std::string("Expected ") + name + (key.empty() ? "." : ": " + key));
    return *this;
  }
};

// Braces are JSON with no quotes around the keys.
enum class Syntax { json, braces };

class Parser {
  static constexpr int maxDepth = 1000;  // Deeper values could overflow the stack.
  std::istringstream in;
  const Syntax syntax;

  bool take(char c) { return (in >> std::ws).peek() == c && in.get(); }
  void expect(char c) { require(take(c), std::string("Expected ") + c); }

  std::string word() {
    std::string text;
    for (in >> std::ws; std::isalnum(in.peek()) || in.peek() == '_' || in.peek() == '.';)
      text += char(in.get());
    require(!text.empty(), "A value is missing.");
    return text;
  }

  // No proof needs an escape, and without them a key has only one spelling.
  std::string restOfString() {
    std::string text;
    std::getline(in, text, '"');
    require(in.good(), "A string has no end.");
    require(text.find('\\') == std::string::npos, "A string holds an escape: " + text);
    return text;
  }

  Json field(int depth, Json::Names& seen) {
    if (syntax == Syntax::json) expect('"');
    const std::string key = syntax == Syntax::json ? restOfString() : word();
    require(seen.insert(key).second, "A key is given twice: " + key);
    expect(':');
    Json item = value(depth);
    item.key = key;
    return item;
  }

  Json value(int depth) {
    require(depth < maxDepth, "The values are nested too deeply.");
    if (take('"')) return {Json::Kind::string, "", restOfString(), {}};
    const bool isObject = take('{');
    if (!isObject && !take('[')) return {Json::Kind::word, "", word(), {}};
    Json result{isObject ? Json::Kind::object : Json::Kind::array, "", "", {}};
    Json::Names seen;
    while (!take(isObject ? '}' : ']')) {
      if (!result.items.empty()) expect(',');
      result.items.push_back(isObject ? field(depth + 1, seen) : value(depth + 1));
    }
    return result;
  }

 public:
  Parser(const std::string& text, Syntax given) : in(text), syntax(given) {}

  Json whole() {
    Json result = value(0);
    require((in >> std::ws).eof(), "There is text after the end of the value.");
    return result;
  }
};

inline Json parse(const std::string& text, Syntax syntax) { return Parser(text, syntax).whole(); }

// Gives a file's text to `read`, and names the file in any problem.
template <class Read>
auto readFile(const std::string& path, Read read) {
  std::ifstream in(path);
  require(in.good(), "Cannot read " + path);
  try {
    return read(std::string(std::istreambuf_iterator<char>(in), {}));
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(path + ": " + error.what());
  }
}
