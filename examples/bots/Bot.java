// Guesses the first code that fits every answer so far. docs/formats.md has the protocol.
//   mastermind arena --bot "java examples/bots/Bot.java"
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;

public class Bot {
  static void addCodes(List<String> codes, String start, int pegs, String symbols, boolean repeats) {
    if (start.length() == pegs) {
      codes.add(start);
      return;
    }
    for (char peg : symbols.toCharArray()) {
      if (repeats || start.indexOf(peg) < 0) addCodes(codes, start + peg, pegs, symbols, repeats);
    }
  }

  /** The answer as the arena writes it: exact, then partial. */
  static String score(String secret, String guess) {
    StringBuilder unpaired = new StringBuilder(secret);
    int exact = 0;
    for (int at = 0; at < guess.length(); at++) {
      if (guess.charAt(at) == secret.charAt(at)) exact++;
      int partner = unpaired.indexOf(guess.substring(at, at + 1));
      if (partner >= 0) unpaired.deleteCharAt(partner);
    }
    return exact + " " + (secret.length() - unpaired.length() - exact);
  }

  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    List<String> fitting = new ArrayList<>();
    int pegs = 0;
    while (input.hasNextLine()) {
      String line = input.nextLine();
      if (line.startsWith("game ")) {
        Map<String, String> rules = new HashMap<>();
        for (String pair : line.substring(5).split(" ")) {
          String[] sides = pair.split("=", 2);
          rules.put(sides[0], sides[1]);
        }
        pegs = Integer.parseInt(rules.get("pegs"));
        fitting.clear();
        addCodes(fitting, "", pegs, rules.get("symbols"), rules.get("repeats").equals("all"));
      } else if (line.equals(pegs + " 0") || line.equals("lost")) {
        continue;
      } else {
        String guess = fitting.get(0);
        fitting.removeIf(code -> !score(code, guess).equals(line));
      }
      System.out.println(fitting.get(0));
      System.out.flush();
    }
  }
}
