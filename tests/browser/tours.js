import { readdirSync } from "node:fs";
import { data } from "./support.js";

/** Ways through the page. Each calls `look` at every view that it comes to. */
export const TOURS = {
  async king(me, look) {
    await look();
    await me.press("Optimize");
    await me.press("Why?");
    await look(me.button("Apply"), me.button("Show a program where greedy loses"));
    await me.write("TORIGH 3");
    await look();
    await me.press("Examples");
    await look(me.button("A spiral"));
    await me.press("A spiral");
    await me.boardMenu();
    await look(me.button("Resize"));
    await me.press("Paste a board");
    await look(me.dialog);
    await me.press("Close");
    for (const button of ["(more)", "Share", "Settings"]) {
      await me.press(button);
      await look(me.dialog.locator("p").first());
      await me.press("Close");
    }
    await me.press("Try it myself");
    await me.showAll();
    for (const goal of ["Shorten it", "Visit the stars", "Write a program", "Paste an answer"]) {
      await me.choose(goal);
      await look();
    }
  },
  async knight(me, look) {
    await me.tab("Knight");
    await me.solve();
    await me.press("The tour as tables");
    await me.press("Why?");
    await look(me.result.locator("pre"));
    await me.press("Explore");
    for (const view of ["Watch", "Compare", "Every start", "Random", "Count"]) {
      await me.choose(view);
      await look();
    }
    await me.select("Method", "My program");
    await me.press("Step back");
    await look(me.page.getByText("main part"));
    await me.press("All the words");
    await look(me.dialog.locator("dl").first());
    await me.press("Close");
    await me.example("A large board");
    await me.press("Solve");
    await look(me.button("Download the moves"));
    await me.example("Round a pond");
    await me.press("Try it myself");
    await me.press("Hint");
    await look(me.button("Another hint"));
  },
  async merge(me, look) {
    await me.tab("Merge");
    await me.solve();
    await look(me.button("Copy as 0s and 1s"));
    await me.press("Why?");
    await look(me.page.getByText(/forced \+/));
    await me.press("Explore");
    await look(me.button("Next level"));
    for (const view of ["Matching", "Race"]) {
      await me.choose(view);
      await look();
    }
    await me.tab("King");
    await me.press("Settings");
    await me.page.getByRole("checkbox", { name: /^Projector mode/ }).click();
    await look(me.button("Leave projector mode"));
  },
  async classroom(me, look) {
    await me.assign();
    await me.addTask("King");
    await look(me.page.getByText(/It can be solved/));
    await me.choose("Grade");
    await look(me.button("Choose a file"));
    await me.upload("Choose a file", data("class/assignment.json"));
    const files = readdirSync(data("class/hand-ins")).map((name) => data("class/hand-ins", name));
    await me.upload("Choose files", [...files, data("class/assignment.json")]);
    await look(me.button("Export CSV"));
    await me.button("✓ correct").first().click();
    await look(me.result);
    await me.press("Close");
    await me.choose("Lessons");
    await look();
    for (const paper of ["Worksheet", "Answer key", "Teacher's note"]) {
      await me.fromLesson(/^The king/, paper);
      await look(me.page.getByRole("article").locator("img, li").first());
      await me.press("Back");
    }
    await me.fromLesson(/^The king/, "See it as a pupil");
    await look(me.button("Start"));
    await me.signIn("Sample");
    await look(me.result);
    await me.press("Hand in");
    await look(me.button("Copy my hand-in"));
  },
  async course(me, look) {
    await me.assign();
    await me.addTask("King");
    for (const goal of ["Write a program", "Answer a question"]) {
      await me.select("Goal", goal);
      await look();
    }
    await me.choose("Lessons");
    await me.press("Get the link", me.page.getByRole("region", { name: /^Lesson 4/ }));
    await look(me.field("Link"));
    await me.press("Close");
    await me.fromLesson(/^Lesson 4/, "See it as a pupil");
    await me.signIn("Sample");
    await me.press("Hint");
    await me.write("FORWARD 9");
    await look(me.button("Another hint"));
    await me.task(3).click();
    await look(me.page.getByRole("radiogroup"));
    const handIn = await me.handIn();
    await me.press("Leave the tasks");
    await me.fromLesson(/^Lesson 4/, "Grade it");
    await me.field("Hand-ins").fill(handIn);
    await me.press("Add these");
    await look(me.button("Export CSV"));
    await me.choose("Term");
    await look(me.button("Export .xlsx"));
    await me.page.evaluate((code) => location.assign(`#${code}`), handIn);
    await look(me.button("I am the teacher: grade it"));
  },
  async games(me, look) {
    await me.press("Play");
    await look(me.page.getByText("Today's puzzles"));
    await me.press("King, level 1: not solved");
    await look(me.button("Run"));
    await me.write("FORWARD 2");
    await me.press("Run");
    await look(me.button("Send my result"));
    for (const puzzle of ["Knight", "Merge"]) {
      await me.page.locator("header").getByRole("button", { name: "Play" }).click();
      await me.press(`${puzzle}, level 1: not solved`);
      await me.press("Hint");
      await look(me.button("Restart"));
    }
  },
};
