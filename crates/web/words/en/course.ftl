## The course

course = Course
course-long = The course
course-pitch = From the rules of a 4×4 to a contest round, in all three games. You pass a unit by solving its exercises without being told an answer.
start-course = Start the course
continue-course = Continue the course
continue = Continue
all-units = All units
units-passed = { $count } of { $total } units passed
course-done = You have passed all { $total } units. Well done!
unit = Unit
unit-title = Unit { $number } · { $title }
goal = Goal:
passed = passed
start-unit = Start
skip-unit = Skip this unit
builds-on = It builds on
print-unit = Print it for a class
back-to-unit = Back to the unit
lesson-on = Lesson: { $title }
exercise = Exercise { $number }
skip-lesson = Skip this lesson
skip-exercise = Skip this exercise
revision = Revision
was-told = You were shown an answer this time. To pass, solve one on your own.
try-another = Try another
