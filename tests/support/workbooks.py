"""Writes workbooks as spreadsheet programs do. `sheets` has each sheet's rows by its name."""

import io

import openpyxl
from odf import opendocument, table, text

from mucki.base.http.inputs import WORKBOOKS

XLSX, ODS = WORKBOOKS


def xlsx(sheets, hidden=()):
    workbook, file = openpyxl.Workbook(), io.BytesIO()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    workbook.save(file)
    return file.getvalue()


def ods(sheets):
    document, file = opendocument.OpenDocumentSpreadsheet(), io.BytesIO()
    for name, rows in sheets.items():
        document.spreadsheet.addElement(sheet := table.Table(name=name))
        for values in rows:
            sheet.addElement(row := table.TableRow())
            for value in values:
                row.addElement(cell := table.TableCell(valuetype="string"))
                cell.addElement(text.P(text=str(value)))
    document.write(file)
    return file.getvalue()
