// Reads the JSON of proof folders and strategy files. Numbers and words are kept as text.
#pragma once
#include <fstream>
#include <iomanip>
#include <sstream>

#include "game.h"

struct Json {
  std::string key, text;
  std::vector<Json> items;  // Of an array, or of an object, where each has its key.

  const Json* find(const std::string& name) const {
    const auto item =
        std::find_if(items.begin(), items.end(), [&](const Json& j) { return j.key == name; });
    return item == items.end() ? nullptr : &*item;
  }
  const Json& operator[](const std::string& name) const {
    require(find(name), "A field is missing: " + name);
    return *find(name);
  }
};

inline int wholeNumber(const std::string& text) {
  require(!text.empty() && text.size() < 10 &&
              text.find_first_not_of("0123456789") == std::string::npos,
          "Not a whole number: " + text);
  return std::stoi(text);
}

// Quotes are optional, so this reads a strategy in braces too.
inline Json parse(std::istream& in) {
  Json value;
  const int first = (in >> std::ws).peek();
  if (first == '{' || first == '[') {
    const int close = in.get() == '{' ? '}' : ']';
    while ((in >> std::ws).peek() != close) {
      if (!value.items.empty()) require(in.get() == ',', "A comma is missing.");
      Json item = parse(in);
      if ((in >> std::ws).peek() == ':') {
        const std::string key = item.text;
        in.get();
        item = parse(in);
        item.key = key;
      }
      value.items.push_back(std::move(item));
    }
    in.get();
  } else if (first == '"') {
    in >> std::quoted(value.text);
  } else {
    while (std::isalnum(in.peek()) || in.peek() == '_' || in.peek() == '.')
      value.text += char(in.get());
    require(!value.text.empty(), "A value is missing.");
  }
  return value;
}

inline Json parseFile(const std::string& path) {
  std::ifstream in(path);
  require(in.good(), "Cannot read " + path);
  try {
    return parse(in);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(path + ": " + error.what());
  }
}
