package org.faanbook.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.faanbook.postgres.EmbeddedPostgres;

/**
 * Takes the statements of one recorded hand from PostgreSQL's log, and has pgbench repeat them,
 * each client in its own club. The rows that it writes make no sense, so the books are spoilt
 * afterwards.
 */
final class Pgbench {
  private static final Pattern LOGGED =
      Pattern.compile(
          "LOG:  (?:execute [^:]+|statement): (.*(?:\n\t.*)*)(?:\n.*DETAIL:  [Pp]arameters: (.*(?:\n\t.*)*))?");
  private static final Pattern PARAMETER =
      Pattern.compile("\\$(\\d+) = (?:NULL|'((?:[^']++|'')*+)')");
  private static final String KEY = "the-hand-that-pgbench-repeats";
  private static final int FIRST_SEQ = 100_000_000;

  private final Rig rig;
  private final List<Table> tables;
  private final List<String> statements = new ArrayList<>();
  private final List<String> constants = new ArrayList<>();
  private final String hand;
  private final String seq;

  Pgbench(Rig rig, List<Table> tables) throws Exception {
    this.rig = rig;
    this.tables = tables;
    // Only a new session can be told to log its parameters.
    rig.sql(
        "alter role current_user set log_statement = 'all'",
        "alter role current_user set log_error_verbosity = 'default'",
        "select pg_terminate_backend(pid) from pg_stat_activity where backend_type = 'client backend' and pid <> pg_backend_pid()");
    Thread.sleep(3_000);
    for (Table table : tables) {
      table.startGame();
      for (int played = 1; played < Table.HANDS_PER_GAME / 2; played++) {
        table.request();
      }
    }
    Path log = rig.service().data().resolve("postgres.log");
    int before = Files.readString(log).length();
    hand = tables.get(0).log(KEY).json().get("id").asText();
    Matcher logged = LOGGED.matcher(Files.readString(log).substring(before));
    try (Connection database = rig.service().database();
        Statement sql = database.createStatement()) {
      sql.execute("alter role current_user reset all");
      ResultSet head =
          sql.executeQuery("select seq from log_head where club_id = '" + tables.get(0).club + "'");
      head.next();
      seq = head.getString(1);
    }
    while (logged.find()) {
      if (!logged.group(1).isBlank()) {
        statements.add(bind(logged.group(1), Objects.toString(logged.group(2), "")));
      }
    }
  }

  int statements() {
    return statements.size();
  }

  /** Returns transactions a second. */
  double run() throws Exception {
    Path script = Files.writeString(rig.home.resolve("hand.sql"), script());
    if (Boolean.getBoolean("verbose")) {
      System.out.println(String.join("\n", statements));
    }
    URI server =
        URI.create(
            EmbeddedPostgres.runningIn(rig.service().data())
                .orElseThrow()
                .substring("jdbc:".length()));
    List<String> command =
        new ArrayList<>(
            List.of(
                "pgbench",
                "-n",
                "-M",
                "prepared",
                "-j",
                "2",
                "-c",
                "" + tables.size(),
                "-T",
                "" + Load.SPELL.toSeconds(),
                "-f",
                script.toString(),
                "-D",
                "seq=" + FIRST_SEQ));
    for (int index = 0; index < constants.size(); index++) {
      Collections.addAll(command, "-D", "c" + index + "=" + constants.get(index));
    }
    command.add(server.toString());
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder
        .environment()
        .putAll(
            Map.of(
                "PGUSER",
                EmbeddedPostgres.USER,
                "PGPASSWORD",
                EmbeddedPostgres.passwordOf(rig.service().data())));
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    Matcher rate = Pattern.compile("tps = ([\\d.]+)").matcher(output);
    if (process.waitFor() != 0 || !rate.find()) {
      throw new IOException("pgbench failed. " + output);
    }
    return Double.parseDouble(rate.group(1));
  }

  private String script() {
    StringJoiner script = new StringJoiner("\n", "", "\n").add("\\if :seq = " + FIRST_SEQ);
    for (int client = 0; client < tables.size(); client++) {
      List<String> ids = ids(tables.get(client));
      script.add("\\if :client_id = " + client);
      script.add(
          IntStream.range(0, ids.size())
              .mapToObj(at -> "'" + ids.get(at) + "' as id" + at)
              .collect(Collectors.joining(", ", "select ", " \\gset")));
      script.add("\\endif");
    }
    script
        .add("\\endif")
        .add("\\set seq :seq + 1")
        .add("\\set fresh :seq * 100 + :client_id")
        .add("\\set other :seq / 16 * -100 - :client_id");
    for (int from = 0; from < statements.size(); ) {
      int to = from + 1;
      while (to < statements.size() && travelTogether(statements.get(to - 1), statements.get(to))) {
        to++;
      }
      String sent = String.join(";\n", statements.subList(from, to)) + ";";
      script.add(to - from > 1 ? "\\startpipeline\n" + sent + "\n\\endpipeline" : sent);
      from = to;
    }
    return script.toString();
  }

  /** The JDBC driver sends a batch in one round trip, and BEGIN with whatever follows it. */
  private static boolean travelTogether(String first, String second) {
    String table = "(?s)^((?:insert into|update) \\w+).*";
    return first.startsWith("BEGIN")
        || first.replaceFirst(table, "$1").equals(second.replaceFirst(table, "$1"))
            && first.matches(table);
  }

  private String bind(String sql, String parameters) {
    Map<String, String> bound = new HashMap<>();
    PARAMETER
        .matcher(parameters)
        .results()
        .forEach(
            each -> bound.put(each.group(1), standIn(each.group(2), sql.startsWith("insert"))));
    return Pattern.compile("\\$(\\d+)")
        .matcher(sql)
        .replaceAll(number -> bound.get(number.group(1)));
  }

  private String standIn(String value, boolean inserted) {
    if (value == null || value.isEmpty()) {
      return value == null ? "null" : "''";
    }
    if (value.matches("\\{[-0-9.,]+}")) {
      return "'" + value + "'::numeric[]";
    }
    if (value.matches("\\{[-0-9a-f,]+}")) {
      return Stream.of(value.substring(1, value.length() - 1).split(","))
          .map(id -> standIn(id, false))
          .collect(Collectors.joining(", ", "array[", "]::uuid[]"));
    }
    if (value.equals(hand)) {
      return "md5(:fresh)::uuid";
    }
    if (value.contains(KEY)) {
      return "md5(:fresh)";
    }
    if (value.equals(seq)) {
      return ":seq";
    }
    // New rows go to other games, so that the game which is read stays half played.
    if (inserted && value.equals(tables.get(0).game())) {
      return "md5(:other)::uuid";
    }
    int id = ids(tables.get(0)).indexOf(value);
    if (id >= 0) {
      return ":id" + id;
    }
    constants.add(value.replace("''", "'"));
    return ":c" + (constants.size() - 1);
  }

  private static List<String> ids(Table table) {
    return Stream.concat(Stream.of(table.club, table.night, table.game()), table.seats.stream())
        .toList();
  }
}
